import { SimpleTreeView } from '@mui/x-tree-view/SimpleTreeView';
import { TreeItem } from '@mui/x-tree-view/TreeItem';

export default function BasicTree() {
  return (
    <div style={{ height: 230, width: 280 }}>
      <SimpleTreeView
        aria-label="Departments"
        defaultExpandedItems={['camping']}
      >
        <TreeItem itemId="camping" label="Camping">
          <TreeItem itemId="tents" label="Tents" />
          <TreeItem itemId="stoves" label="Stoves" />
        </TreeItem>
        <TreeItem itemId="hiking" label="Hiking">
          <TreeItem itemId="packs" label="Packs" />
          <TreeItem itemId="poles" label="Poles" />
        </TreeItem>
        <TreeItem itemId="gift-cards" label="Gift cards" />
      </SimpleTreeView>
    </div>
  );
}
