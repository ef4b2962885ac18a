import * as React from 'react';
import Button from '@mui/material/Button';
import ButtonGroup from '@mui/material/ButtonGroup';
import Stack from '@mui/material/Stack';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files, type FileItem } from '../../../_data/files';

function getFolders(items: FileItem[], depth: number): string[] {
  if (depth === 0) return [];
  return items.flatMap(({ id, children }) =>
    children ? [id, ...getFolders(children, depth - 1)] : [],
  );
}

export default function ExpandToDepth() {
  const [expanded, setExpanded] = React.useState(['Catalog']);
  const openTo = (depth: number) => setExpanded(getFolders(files, depth));

  return (
    <Stack spacing={1} sx={{ width: 280 }}>
      <ButtonGroup aria-label="Levels to open" size="small" fullWidth>
        <Button onClick={() => openTo(0)}>None</Button>
        <Button onClick={() => openTo(1)}>Top</Button>
        <Button onClick={() => openTo(Infinity)}>All</Button>
      </ButtonGroup>
      <RichTreeView
        aria-label="Shared drive"
        items={files}
        expandedItems={expanded}
        onExpandedItemsChange={(_event, ids) => setExpanded(ids)}
        sx={{ height: 260, overflow: 'auto' }}
      />
    </Stack>
  );
}
