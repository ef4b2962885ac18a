import { useTreeItemModel, useTreeItemUtils } from '@mui/x-tree-view/hooks';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { TreeItem, type TreeItemProps } from '@mui/x-tree-view/TreeItem';
import { files, type FileItem } from '../../_data/files';

function CountingItem(props: TreeItemProps) {
  const { itemId, children, label } = props;
  const { status } = useTreeItemUtils({ itemId, children });
  const count = useTreeItemModel<FileItem>(itemId)?.children?.length;
  const closed = status.expandable && !status.expanded;

  return <TreeItem {...props} label={closed ? `${label} (${count})` : label} />;
}

export default function HiddenCount() {
  return (
    <RichTreeView
      aria-label="Shared drive"
      items={files}
      slots={{ item: CountingItem }}
      defaultExpandedItems={['Catalog']}
      sx={{ width: 280, height: 230, overflow: 'auto' }}
    />
  );
}
