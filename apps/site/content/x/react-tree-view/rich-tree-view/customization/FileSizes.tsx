import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useTreeItemModel } from '@mui/x-tree-view/hooks';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { TreeItem, type TreeItemProps } from '@mui/x-tree-view/TreeItem';
import { files, type FileItem } from '../../../_data/files';

function FileTreeItem(props: TreeItemProps) {
  const file = useTreeItemModel<FileItem>(props.itemId);
  const label = (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        justifyContent: 'space-between',
      }}
    >
      {props.label}
      <Typography variant="caption" color="textSecondary">
        {((file?.size ?? 0) / 1000).toFixed(1)} MB
      </Typography>
    </Box>
  );
  return <TreeItem {...props} label={label} />;
}

export default function FileSizes() {
  return (
    <RichTreeView
      aria-label="Disk usage"
      items={files}
      slots={{ item: FileTreeItem }}
      defaultExpandedItems={['Catalog']}
      sx={{ width: 300, height: 230, overflow: 'auto' }}
    />
  );
}
