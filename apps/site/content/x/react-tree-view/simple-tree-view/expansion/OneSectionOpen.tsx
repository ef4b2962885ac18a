import * as React from 'react';
import { SimpleTreeView } from '@mui/x-tree-view/SimpleTreeView';
import { TreeItem } from '@mui/x-tree-view/TreeItem';

export default function OneSectionOpen() {
  const [expanded, setExpanded] = React.useState(['orders']);

  return (
    <SimpleTreeView
      aria-label="Back office"
      expandedItems={expanded}
      onItemExpansionToggle={(_event, id, open) =>
        setExpanded(open ? [id] : [])
      }
      sx={{ width: 260, height: 170 }}
    >
      <TreeItem itemId="orders" label="Orders">
        <TreeItem itemId="to-pack" label="To pack" />
        <TreeItem itemId="shipped" label="Shipped" />
      </TreeItem>
      <TreeItem itemId="stock" label="Stock">
        <TreeItem itemId="low" label="Running low" />
        <TreeItem itemId="incoming" label="Incoming" />
      </TreeItem>
      <TreeItem itemId="people" label="People">
        <TreeItem itemId="shifts" label="Shifts" />
        <TreeItem itemId="leave" label="Time off" />
      </TreeItem>
    </SimpleTreeView>
  );
}
