import * as React from 'react';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { SimpleTreeView } from '@mui/x-tree-view/SimpleTreeView';
import { TreeItem, type TreeItemProps } from '@mui/x-tree-view/TreeItem';

// The item announces its own state, so the checkbox is only for the eye.
function Option(props: TreeItemProps) {
  return (
    <TreeItem {...props} slotProps={{ checkbox: { 'aria-hidden': true } }} />
  );
}

export default function AlertChannels() {
  const [channels, setChannels] = React.useState(['email']);

  return (
    <Stack spacing={1} sx={{ width: 280, minHeight: 170 }}>
      <Typography role="status" variant="body2" color="textSecondary">
        Checked: {channels.join(', ') || 'nothing'}
      </Typography>
      <SimpleTreeView
        aria-label="Alerts"
        multiSelect
        checkboxSelection
        defaultExpandedItems={['email']}
        selectedItems={channels}
        onSelectedItemsChange={(_event, ids) => setChannels(ids)}
      >
        <Option itemId="email" label="Email">
          <Option itemId="digest" label="Also a weekly digest" />
        </Option>
        <Option itemId="text" label="Text message" />
        <Option itemId="push" label="Push notification" />
      </SimpleTreeView>
    </Stack>
  );
}
