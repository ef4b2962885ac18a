import { SimpleTreeView } from '@mui/x-tree-view/SimpleTreeView';
import { TreeItem, treeItemClasses } from '@mui/x-tree-view/TreeItem';

export default function ArrowExpands() {
  return (
    <SimpleTreeView
      aria-label="Handbook"
      expansionTrigger="iconContainer"
      defaultExpandedItems={['welcome']}
      sx={{
        width: 260,
        minHeight: 170,
        [`& .${treeItemClasses.iconContainer}`]: {
          boxSizing: 'content-box',
          p: 1,
          m: -1,
        },
      }}
    >
      <TreeItem itemId="welcome" label="Welcome">
        <TreeItem itemId="first-day" label="Your first day" />
        <TreeItem itemId="tools" label="Tools we use" />
      </TreeItem>
      <TreeItem itemId="safety" label="Safety">
        <TreeItem itemId="lifting" label="Lifting boxes" />
      </TreeItem>
    </SimpleTreeView>
  );
}
