import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import {
  DataGridPremium,
  useGridApiRef,
  type GridColDef,
} from '@mui/x-data-grid-premium';
import { formatUsd } from '../../_data/format';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'price',
    headerName: 'Price',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
  { field: 'stock', headerName: 'In stock', type: 'number', width: 120 },
];

const edge = '2px solid';

export default function OutlinedRange() {
  const apiRef = useGridApiRef();

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <div>
        <Button
          onClick={() =>
            apiRef.current?.selectCellRange(
              { id: 1, field: 'price' },
              { id: 3, field: 'stock' },
            )
          }
        >
          Select the camping figures
        </Button>
      </div>
      <div style={{ height: 320 }}>
        <DataGridPremium
          aria-label="Products"
          rows={products}
          columns={columns}
          apiRef={apiRef}
          cellSelection
          rowSelection={false}
          sx={{
            '& .MuiDataGrid-cell--rangeTop': { borderTop: edge },
            '& .MuiDataGrid-cell--rangeBottom': { borderBottom: edge },
            '& .MuiDataGrid-cell--rangeLeft': { borderLeft: edge },
            '& .MuiDataGrid-cell--rangeRight': { borderRight: edge },
          }}
          hideFooter
        />
      </div>
    </Stack>
  );
}
