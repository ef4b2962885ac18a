import * as React from 'react';
import { SimpleTreeView } from '@mui/x-tree-view/SimpleTreeView';
import { TreeItem } from '@mui/x-tree-view/TreeItem';

const regions = ['north', 'coast'];

export default function ChooseStore() {
  const [store, setStore] = React.useState<string | null>('ridgeway');

  return (
    <SimpleTreeView
      aria-label="Store for pickup"
      defaultExpandedItems={regions}
      selectedItems={store}
      onSelectedItemsChange={(_event, id) => {
        if (id && !regions.includes(id)) setStore(id);
      }}
      sx={{ width: 260, minHeight: 200 }}
    >
      <TreeItem itemId="north" label="North">
        <TreeItem itemId="ridgeway" label="Ridgeway" />
        <TreeItem itemId="pine-street" label="Pine Street" />
      </TreeItem>
      <TreeItem itemId="coast" label="Coast">
        <TreeItem itemId="harbor" label="Harbor" />
        <TreeItem itemId="dunes" label="The Dunes" />
      </TreeItem>
    </SimpleTreeView>
  );
}
