import Box from '@mui/material/Box';
import { SimpleTreeView } from '@mui/x-tree-view/SimpleTreeView';
import { TreeItem } from '@mui/x-tree-view/TreeItem';

function Unread({ name, count }: { name: string; count: number }) {
  return (
    <Box sx={{ display: 'flex', justifyContent: 'space-between' }}>
      {name} <strong>{count}</strong>
    </Box>
  );
}

export default function MailFolders() {
  return (
    <SimpleTreeView
      aria-label="Mail"
      defaultExpandedItems={['inbox']}
      sx={{ width: 260, minHeight: 170 }}
    >
      <TreeItem itemId="inbox" label={<Unread name="Inbox" count={14} />}>
        <TreeItem itemId="orders" label={<Unread name="Orders" count={9} />} />
        <TreeItem
          itemId="returns"
          label={<Unread name="Returns" count={5} />}
        />
      </TreeItem>
      <TreeItem itemId="drafts" label="Drafts" />
      <TreeItem itemId="sent" label="Sent" />
    </SimpleTreeView>
  );
}
