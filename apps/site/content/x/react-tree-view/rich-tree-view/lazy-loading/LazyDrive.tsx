import Box from '@mui/material/Box';
import { RichTreeViewPro } from '@mui/x-tree-view-pro/RichTreeViewPro';
import { listFolder, type DriveEntry } from './fakeDrive';

const dataSource = {
  getTreeItems: listFolder,
  getChildrenCount: (entry: DriveEntry) => entry.childCount,
};

// A spinner stands in for the arrow while a folder loads.
const slotProps = {
  item: { slotProps: { loadingIcon: { 'aria-label': 'Loading' } } },
};

export default function LazyDrive() {
  return (
    <Box
      sx={{ position: 'relative', width: 300, height: 260, overflow: 'auto' }}
    >
      <RichTreeViewPro
        aria-label="Remote drive"
        items={[]}
        dataSource={dataSource}
        slotProps={slotProps}
        sx={{ minHeight: '100%' }}
      />
    </Box>
  );
}
