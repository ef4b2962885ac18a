import * as React from 'react';
import Box from '@mui/material/Box';
import { RichTreeViewPro } from '@mui/x-tree-view-pro/RichTreeViewPro';
import { listFolder, type DriveEntry } from './fakeDrive';

function createUnreliableSource() {
  const tried = new Set<string>();
  return {
    getChildrenCount: (entry: DriveEntry) => entry.childCount,
    async getTreeItems(id?: string) {
      const entries = await listFolder(id);
      if (id && !tried.has(id)) {
        tried.add(id);
        throw new Error('The drive did not answer.');
      }
      return entries;
    },
  };
}

export default function UnreliableDrive() {
  const [dataSource] = React.useState(createUnreliableSource);

  return (
    <Box
      sx={{ position: 'relative', width: 300, height: 260, overflow: 'auto' }}
    >
      <RichTreeViewPro
        aria-label="Unreliable drive"
        items={[]}
        dataSource={dataSource}
        sx={{ minHeight: '100%' }}
      />
    </Box>
  );
}
