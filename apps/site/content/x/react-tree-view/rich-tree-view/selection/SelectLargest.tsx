import * as React from 'react';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useTreeViewApiRef } from '@mui/x-tree-view/hooks';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files } from '../../../_data/files';

const largest = files.reduce((a, b) => (b.size > a.size ? b : a));

export default function SelectLargest() {
  const apiRef = useTreeViewApiRef();

  function addLargest(event: React.MouseEvent) {
    apiRef.current?.setItemSelection({
      event,
      itemId: largest.id,
      shouldBeSelected: true,
      keepExistingSelection: true,
    });
  }

  return (
    <Stack spacing={1} sx={{ width: 280 }}>
      <Button variant="outlined" onClick={addLargest}>
        Add the largest folder
      </Button>
      <RichTreeView
        aria-label="Folders to archive"
        apiRef={apiRef}
        items={files}
        multiSelect
        defaultSelectedItems={['Stores']}
        sx={{ height: 170, overflow: 'auto' }}
      />
    </Stack>
  );
}
