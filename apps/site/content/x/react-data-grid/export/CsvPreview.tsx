import * as React from 'react';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import {
  DataGrid,
  gridPaginatedVisibleSortedGridRowIdsSelector,
  useGridApiRef,
} from '@mui/x-data-grid';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

export default function CsvPreview() {
  const apiRef = useGridApiRef();
  const [csv, setCsv] = React.useState('');

  function preview() {
    const text = apiRef.current?.getDataAsCsv({
      delimiter: ';',
      fields: ['name', 'price'],
      getRowsToExport: () =>
        gridPaginatedVisibleSortedGridRowIdsSelector(apiRef),
    });
    setCsv(text ?? '');
  }

  return (
    <Stack spacing={2} sx={{ width: '100%' }}>
      <div style={{ height: 268 }}>
        <DataGrid
          aria-label="Products"
          apiRef={apiRef}
          rows={products}
          columns={productColumns}
          ignoreValueFormatterDuringExport
          pageSizeOptions={[3]}
          initialState={{ pagination: { paginationModel: { pageSize: 3 } } }}
        />
      </div>
      <Button variant="outlined" onClick={preview} sx={{ alignSelf: 'start' }}>
        Show this page as CSV
      </Button>
      <TextField
        label="CSV"
        value={csv}
        multiline
        rows={4}
        slotProps={{ input: { readOnly: true } }}
      />
    </Stack>
  );
}
