import * as React from 'react';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { RichTreeViewPro } from '@mui/x-tree-view-pro/RichTreeViewPro';

const menu = [
  {
    id: 'shop',
    label: 'Shop',
    children: [
      { id: 'camping', label: 'Camping' },
      { id: 'hiking', label: 'Hiking' },
    ],
  },
  { id: 'sale', label: 'Sale' },
  { id: 'about', label: 'About us' },
];

export default function ArrangeMenu() {
  const [message, setMessage] = React.useState('Drag an entry.');

  return (
    <Stack spacing={1} sx={{ position: 'relative', width: 300 }}>
      <Typography role="status" variant="body2" color="textSecondary">
        {message}
      </Typography>
      <RichTreeViewPro
        aria-label="Site menu"
        items={menu}
        defaultExpandedItems={['shop']}
        itemsReordering
        onItemPositionChange={({ itemId, newPosition: { parentId, index } }) =>
          setMessage(
            `${itemId} is number ${index + 1} in ${parentId ?? 'the menu'}.`,
          )
        }
        sx={{ height: 260 }}
      />
    </Stack>
  );
}
