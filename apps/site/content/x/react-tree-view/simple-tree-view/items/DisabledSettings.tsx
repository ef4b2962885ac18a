import * as React from 'react';
import FormControlLabel from '@mui/material/FormControlLabel';
import Stack from '@mui/material/Stack';
import Switch from '@mui/material/Switch';
import { SimpleTreeView } from '@mui/x-tree-view/SimpleTreeView';
import { TreeItem } from '@mui/x-tree-view/TreeItem';

export default function DisabledSettings() {
  const [focusable, setFocusable] = React.useState(false);

  return (
    <Stack spacing={1} sx={{ width: 280, minHeight: 180 }}>
      <FormControlLabel
        label="Focus disabled items"
        control={
          <Switch
            checked={focusable}
            onChange={(_event, on) => setFocusable(on)}
          />
        }
      />
      <SimpleTreeView
        // The tree reads disabledItemsFocusable only when it mounts.
        key={String(focusable)}
        aria-label="Settings"
        defaultExpandedItems={['account']}
        disabledItemsFocusable={focusable}
      >
        <TreeItem itemId="account" label="Account">
          <TreeItem itemId="profile" label="Profile" />
          <TreeItem itemId="billing" label="Billing (owners only)" disabled />
          <TreeItem itemId="security" label="Security" />
        </TreeItem>
      </SimpleTreeView>
    </Stack>
  );
}
