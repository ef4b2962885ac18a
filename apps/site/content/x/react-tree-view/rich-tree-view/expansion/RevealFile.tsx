import * as React from 'react';
import Chip from '@mui/material/Chip';
import Stack from '@mui/material/Stack';
import { useTreeViewApiRef } from '@mui/x-tree-view/hooks';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files } from '../../../_data/files';

const recent = ['Catalog/Photos/paddle.jpg', 'Finance/audit.pdf'];

export default function RevealFile() {
  const apiRef = useTreeViewApiRef();
  const [expanded, setExpanded] = React.useState<string[]>([]);
  const [selected, setSelected] = React.useState<string | null>(null);

  function getAncestors(id: string): string[] {
    const parent = apiRef.current?.getParentId(id);
    return parent ? [parent, ...getAncestors(parent)] : [];
  }

  function reveal(id: string) {
    setExpanded(getAncestors(id));
    setSelected(id);
  }

  return (
    <Stack spacing={1} sx={{ width: 280 }}>
      <Stack direction="row" spacing={1} useFlexGap>
        {recent.map((id) => (
          <Chip
            key={id}
            label={id.split('/').at(-1)}
            onClick={() => reveal(id)}
          />
        ))}
      </Stack>
      <RichTreeView
        aria-label="Shared drive"
        apiRef={apiRef}
        items={files}
        expandedItems={expanded}
        onExpandedItemsChange={(_event, ids) => setExpanded(ids)}
        selectedItems={selected}
        onSelectedItemsChange={(_event, id) => setSelected(id)}
        sx={{ height: 230, overflow: 'auto' }}
      />
    </Stack>
  );
}
