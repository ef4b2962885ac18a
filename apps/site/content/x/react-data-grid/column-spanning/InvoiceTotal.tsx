import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { formatUsd } from '../../_data/format';

interface Line {
  id: string;
  item: string;
  quantity?: number;
  price?: number;
  amount: number;
}

const rows: Line[] = [
  { id: 'tent', item: 'Ridge tent', quantity: 1, price: 349, amount: 349 },
  { id: 'lamp', item: 'Headlamp', quantity: 2, price: 45, amount: 90 },
  { id: 'bag', item: 'Dry bag', quantity: 3, price: 29, amount: 87 },
  { id: 'total', item: 'Total, with free delivery', amount: 526 },
];

const columns: GridColDef<Line>[] = [
  {
    field: 'item',
    headerName: 'Item',
    flex: 1,
    minWidth: 110,
    colSpan: (_value, row) => (row.id === 'total' ? 3 : 1),
  },
  { field: 'quantity', headerName: 'Qty', type: 'number', width: 60 },
  {
    field: 'price',
    headerName: 'Each',
    type: 'number',
    width: 70,
    valueFormatter: formatUsd,
  },
  {
    field: 'amount',
    headerName: 'Amount',
    type: 'number',
    width: 85,
    valueFormatter: formatUsd,
  },
];

export default function InvoiceTotal() {
  return (
    <div style={{ height: 266, width: '100%' }}>
      <DataGrid
        rows={rows}
        columns={columns}
        aria-label="Invoice"
        showCellVerticalBorder
        disableColumnSorting
        disableColumnMenu
        hideFooter
      />
    </div>
  );
}
