import * as React from 'react';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { DataGrid, type GridEventListener } from '@mui/x-data-grid';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

const columns = productColumns.map((column) => ({
  ...column,
  editable: column.field === 'price',
}));

export default function PreventEdit() {
  const [message, setMessage] = React.useState('Double-click a price.');

  const showProduct: GridEventListener<'cellDoubleClick'> = (
    { row },
    event,
  ) => {
    event.defaultMuiPrevented = true;
    setMessage(`${row.name} is rated ${row.rating} out of 5.`);
  };

  return (
    <Stack spacing={1} sx={{ height: 330, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        onCellDoubleClick={showProduct}
        hideFooter
      />
      <Typography role="status" variant="body2">
        {message}
      </Typography>
    </Stack>
  );
}
