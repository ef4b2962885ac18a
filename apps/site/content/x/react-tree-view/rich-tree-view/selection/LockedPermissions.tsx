import * as React from 'react';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { TreeItem, type TreeItemProps } from '@mui/x-tree-view/TreeItem';

const permissions = [
  {
    id: 'orders',
    label: 'Orders',
    children: [{ id: 'refunds', label: 'Issue refunds' }],
  },
  {
    id: 'billing',
    label: 'Billing (owners only)',
    children: [{ id: 'invoices', label: 'Read invoices' }],
  },
];

const locked = new Set(['billing']);

function PermissionItem(props: TreeItemProps) {
  const checkbox = { disabled: locked.has(props.itemId), 'aria-hidden': true };
  return <TreeItem {...props} slotProps={{ checkbox }} />;
}

export default function LockedPermissions() {
  const [selected, setSelected] = React.useState(['refunds']);

  return (
    <Stack spacing={1} sx={{ width: 280, height: 180 }}>
      <Typography role="status" variant="body2" color="textSecondary">
        Granted: {selected.join(', ') || 'nothing'}
      </Typography>
      <RichTreeView
        aria-label="Permissions"
        items={permissions}
        multiSelect
        checkboxSelection
        defaultExpandedItems={['orders']}
        slots={{ item: PermissionItem }}
        selectedItems={selected}
        onSelectedItemsChange={(_event, ids) =>
          setSelected(ids.filter((id) => !locked.has(id)))
        }
      />
    </Stack>
  );
}
