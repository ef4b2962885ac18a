import * as React from 'react';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files } from '../../_data/files';

export default function SelectedFile() {
  const [selected, setSelected] = React.useState<string | null>(
    'Finance/budget.csv',
  );

  return (
    <Stack spacing={1.5} sx={{ width: 280 }}>
      <Typography role="status" variant="body2" color="textSecondary">
        Selected: {selected ?? 'nothing'}
      </Typography>
      <RichTreeView
        aria-label="Choose a file"
        items={files}
        defaultExpandedItems={['Finance']}
        selectedItems={selected}
        onSelectedItemsChange={(_event, id) => setSelected(id)}
        sx={{ height: 230, overflow: 'auto' }}
      />
    </Stack>
  );
}
