import * as React from 'react';
import Alert from '@mui/material/Alert';
import Stack from '@mui/material/Stack';
import { SimpleTreeView } from '@mui/x-tree-view/SimpleTreeView';
import { TreeItem } from '@mui/x-tree-view/TreeItem';

const hints: Record<string, string> = {
  orders: 'Everything to do with orders.',
  view: 'See orders and their addresses.',
  refund: 'Return money to a customer.',
  export: 'Download every order as a file.',
};

export default function PermissionHints() {
  const [focused, setFocused] = React.useState('orders');

  return (
    <Stack spacing={1} sx={{ width: 290 }}>
      <SimpleTreeView
        aria-label="Permissions"
        defaultExpandedItems={['orders']}
        onItemFocus={(_event, id) => setFocused(id)}
        sx={{ height: 136 }}
      >
        <TreeItem itemId="orders" label="Orders">
          <TreeItem itemId="view" label="View" />
          <TreeItem itemId="refund" label="Refund" />
          <TreeItem itemId="export" label="Export" />
        </TreeItem>
      </SimpleTreeView>
      <Alert role="status" severity="info" icon={false}>
        {hints[focused]}
      </Alert>
    </Stack>
  );
}
