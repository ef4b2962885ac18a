import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { DataGrid, useGridApiRef } from '@mui/x-data-grid';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

export default function RestockShortcut() {
  const apiRef = useGridApiRef();

  function selectLowStock() {
    const ids = products.filter(({ stock }) => stock < 10).map(({ id }) => id);
    apiRef.current?.setSortModel([{ field: 'stock', sort: 'asc' }]);
    apiRef.current?.setRowSelectionModel({
      type: 'include',
      ids: new Set(ids),
    });
    apiRef.current?.scroll({ top: 0 });
  }

  return (
    <Stack spacing={1} sx={{ height: 410, width: '100%' }}>
      <Button onClick={selectLowStock} sx={{ alignSelf: 'start' }}>
        Select what is running out
      </Button>
      <DataGrid
        aria-label="Products"
        apiRef={apiRef}
        rows={products}
        columns={productColumns}
        checkboxSelection
      />
    </Stack>
  );
}
