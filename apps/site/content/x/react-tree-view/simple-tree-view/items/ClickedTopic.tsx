import * as React from 'react';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { SimpleTreeView } from '@mui/x-tree-view/SimpleTreeView';
import { TreeItem } from '@mui/x-tree-view/TreeItem';

export default function ClickedTopic() {
  const [clicks, setClicks] = React.useState<string[]>([]);

  return (
    <Stack spacing={1} sx={{ width: 280, minHeight: 170 }}>
      <Typography role="status" variant="body2" color="textSecondary">
        Last clicks: {clicks.slice(-3).join(', ') || 'none'}
      </Typography>
      <SimpleTreeView
        aria-label="Help topics"
        defaultExpandedItems={['delivery']}
        onItemClick={(_event, id) => setClicks([...clicks, id])}
      >
        <TreeItem itemId="delivery" label="Delivery">
          <TreeItem itemId="costs" label="Costs" />
          <TreeItem itemId="tracking" label="Tracking" />
        </TreeItem>
        <TreeItem itemId="warranty" label="Warranty" />
      </SimpleTreeView>
    </Stack>
  );
}
