import { SimpleTreeView } from '@mui/x-tree-view/SimpleTreeView';
import { TreeItem } from '@mui/x-tree-view/TreeItem';

export default function ReportSections() {
  return (
    <SimpleTreeView
      aria-label="Sections to print"
      multiSelect
      defaultExpandedItems={['sales']}
      defaultSelectedItems={['summary', 'online']}
      sx={{ width: 260, minHeight: 170 }}
    >
      <TreeItem itemId="summary" label="Summary" />
      <TreeItem itemId="sales" label="Sales">
        <TreeItem itemId="online" label="Online" />
        <TreeItem itemId="stores" label="Stores" />
      </TreeItem>
      <TreeItem itemId="outlook" label="Outlook" />
    </SimpleTreeView>
  );
}
