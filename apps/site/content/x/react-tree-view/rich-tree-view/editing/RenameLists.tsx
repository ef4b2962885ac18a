import * as React from 'react';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useTreeViewApiRef } from '@mui/x-tree-view/hooks';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { nameInput } from './nameInput';

export default function RenameLists() {
  const apiRef = useTreeViewApiRef();
  const [selected, setSelected] = React.useState<string | null>('a');
  const [lists, setLists] = React.useState([
    { id: 'a', label: 'Weekend hike' },
    { id: 'b', label: 'Lake trip' },
  ]);

  function rename(id: string, label: string) {
    setLists(lists.map((list) => (list.id === id ? { id, label } : list)));
  }

  return (
    <Stack spacing={1} sx={{ width: 280 }}>
      <Button
        variant="outlined"
        onClick={() => apiRef.current?.setEditedItem(selected)}
      >
        Rename the selected list
      </Button>
      <RichTreeView
        aria-label="Wish lists"
        apiRef={apiRef}
        items={lists}
        isItemEditable
        onItemLabelChange={rename}
        selectedItems={selected}
        onSelectedItemsChange={(_event, id) => setSelected(id)}
        slotProps={nameInput(apiRef, 'List name')}
      />
      <Typography role="status" variant="body2" color="textSecondary" noWrap>
        Stored: {lists.map((list) => list.label).join(', ')}
      </Typography>
    </Stack>
  );
}
