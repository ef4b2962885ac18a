import {
  DataGrid,
  GridCellEditStartReasons,
  GridCellEditStopReasons,
  type GridColDef,
} from '@mui/x-data-grid';
import { formatUsd } from '../../../_data/format';
import { products, type Product } from '../../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'price',
    headerName: 'Price',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
    editable: true,
  },
];

export default function DeliberateEdits() {
  return (
    <div style={{ height: 266, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        onCellEditStart={({ reason }, event) => {
          if (
            reason === GridCellEditStartReasons.printableKeyDown ||
            reason === GridCellEditStartReasons.deleteKeyDown
          ) {
            event.defaultMuiPrevented = true;
          }
        }}
        onCellEditStop={({ reason }, event) => {
          if (reason === GridCellEditStopReasons.cellFocusOut) {
            event.defaultMuiPrevented = true;
          }
        }}
        hideFooter
      />
    </div>
  );
}
