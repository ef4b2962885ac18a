import { DataGrid, gridClasses } from '@mui/x-data-grid';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

const rows = products.slice(0, 5);

export default function QuietTable() {
  return (
    <div style={{ height: 280, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={rows}
        columns={productColumns}
        rowHeight={44}
        rowSelection={false}
        disableColumnMenu
        disableColumnResize
        hideFooter
        sx={{
          border: 0,
          [`& .${gridClasses.columnSeparator}`]: { display: 'none' },
          [`& .${gridClasses.row}:hover`]: { bgcolor: 'transparent' },
          [`& .${gridClasses.columnHeaderTitle}`]: {
            color: 'text.secondary',
            fontSize: 12,
            letterSpacing: '0.06em',
            textTransform: 'uppercase',
          },
        }}
      />
    </div>
  );
}
