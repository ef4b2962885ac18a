import * as React from 'react';
import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import Paper from '@mui/material/Paper';
import SvgIcon from '@mui/material/SvgIcon';
import Typography from '@mui/material/Typography';
import { useTreeItemModel } from '@mui/x-tree-view/hooks';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { TreeItem, type TreeItemProps } from '@mui/x-tree-view/TreeItem';
import { files, flattenFiles, type FileItem } from '../_data/files';

const allFiles = flattenFiles().filter((item) => !item.children);
const sizeOf = (items: FileItem[]) =>
  items.reduce((sum, item) => sum + item.size, 0);
const formatSize = (size: number) => `${(size / 1000).toFixed(1)} MB`;

function FileIcon({ item }: { item: FileItem }) {
  const [color, path] = item.children
    ? ['#d97706', 'M3 5h6l2 2.5h10V19H3z']
    : item.label.endsWith('.jpg')
      ? ['#0d9488', 'M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 4']
      : ['#6366f1', 'M6 3h8l4 4v14H6zM9.5 12h5M9.5 16h5'];

  return (
    <SvgIcon fontSize="small" htmlColor={color}>
      <path
        d={path}
        fillOpacity={0.2}
        stroke="currentColor"
        strokeWidth={1.5}
        strokeLinejoin="round"
      />
    </SvgIcon>
  );
}

function FileRow(props: TreeItemProps) {
  const item = useTreeItemModel<FileItem>(props.itemId);

  const label = item && (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, py: 0.25 }}>
      <FileIcon item={item} />
      <Typography variant="body2" noWrap sx={{ flex: 1 }}>
        {item.label}
      </Typography>
      <Typography variant="caption" color="textSecondary">
        {formatSize(item.size)}
      </Typography>
    </Box>
  );

  // The item announces its own selection, so the checkbox would only repeat it.
  return (
    <TreeItem
      {...props}
      label={label}
      slotProps={{ checkbox: { 'aria-hidden': true } }}
    />
  );
}

export default function FilePicker() {
  const [selected, setSelected] = React.useState([
    'Catalog/Photos/tent.jpg',
    'Catalog/summer.pdf',
  ]);
  const chosen = allFiles.filter((file) => selected.includes(file.id));

  return (
    <Paper
      variant="outlined"
      sx={{ width: '100%', maxWidth: 520, mx: 'auto', borderRadius: 3 }}
    >
      <Box sx={{ p: 2.5, borderBottom: 1, borderColor: 'divider' }}>
        <Typography sx={{ fontSize: 20, fontWeight: 600 }}>
          Keep offline
        </Typography>
        <Typography role="status" variant="body2" color="textSecondary">
          {chosen.length} of {allFiles.length} files,{' '}
          {formatSize(sizeOf(chosen))}
        </Typography>
        <LinearProgress
          aria-label="Share of the drive kept offline"
          variant="determinate"
          value={(sizeOf(chosen) / sizeOf(allFiles)) * 100}
          sx={{ mt: 1.5, height: 6, borderRadius: 3 }}
        />
      </Box>
      <Box sx={{ height: 344, p: 1, overflow: 'auto' }}>
        <RichTreeView
          aria-label="Files to keep offline"
          items={files}
          slots={{ item: FileRow }}
          defaultExpandedItems={['Catalog', 'Catalog/Photos']}
          multiSelect
          checkboxSelection
          selectionPropagation={{ parents: true, descendants: true }}
          selectedItems={selected}
          onSelectedItemsChange={(_event, ids) => setSelected(ids)}
          itemChildrenIndentation={20}
        />
      </Box>
    </Paper>
  );
}
