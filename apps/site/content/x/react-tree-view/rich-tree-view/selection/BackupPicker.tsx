import * as React from 'react';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files, flattenFiles } from '../../../_data/files';

const leaves = flattenFiles().filter((item) => !item.children);
const propagation = { parents: true, descendants: true };
// The item announces its own state, so the checkbox is only for the eye.
const slotProps = {
  item: { slotProps: { checkbox: { 'aria-hidden': true } } },
};

export default function BackupPicker() {
  const [selected, setSelected] = React.useState(['Finance/budget.csv']);
  const chosen = leaves.filter((file) => selected.includes(file.id));
  const size = chosen.reduce((sum, file) => sum + file.size, 0);

  return (
    <Stack spacing={1} sx={{ width: 280 }}>
      <Typography role="status" variant="body2" color="textSecondary">
        {chosen.length} of {leaves.length} files, {(size / 1000).toFixed(1)} MB
      </Typography>
      <RichTreeView
        aria-label="Files to back up"
        items={files}
        multiSelect
        checkboxSelection
        selectionPropagation={propagation}
        selectedItems={selected}
        onSelectedItemsChange={(_event, ids) => setSelected(ids)}
        defaultExpandedItems={['Finance']}
        slotProps={slotProps}
        sx={{ height: 220, overflow: 'auto' }}
      />
    </Stack>
  );
}
