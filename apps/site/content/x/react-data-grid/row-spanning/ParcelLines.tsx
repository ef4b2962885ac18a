import { DataGrid, type GridColDef } from '@mui/x-data-grid';

const rows = [
  { id: 1, parcel: 'P-204', carrier: 'Post', item: 'Ridge tent', units: 1 },
  { id: 2, parcel: 'P-204', carrier: 'Post', item: 'Headlamp', units: 1 },
  { id: 3, parcel: 'P-205', carrier: 'Post', item: 'Dry bag', units: 2 },
  { id: 4, parcel: 'P-205', carrier: 'Post', item: 'Life vest', units: 2 },
  { id: 5, parcel: 'P-206', carrier: 'Courier', item: 'Trail pack', units: 1 },
];

const columns: GridColDef<(typeof rows)[number]>[] = [
  { field: 'parcel', headerName: 'Parcel' },
  {
    field: 'carrier',
    headerName: 'Carrier',
    rowSpanValueGetter: (_value, row) => row.parcel,
  },
  {
    field: 'item',
    headerName: 'Item',
    flex: 1,
    minWidth: 120,
    rowSpanValueGetter: () => null,
  },
  {
    field: 'units',
    headerName: 'Units',
    type: 'number',
    rowSpanValueGetter: () => null,
  },
];

export default function ParcelLines() {
  return (
    <div style={{ height: 318, width: '100%' }}>
      <DataGrid
        rows={rows}
        columns={columns}
        aria-label="Parcels"
        rowSpanning
        showCellVerticalBorder
        disableRowSelectionOnClick
        hideFooter
      />
    </div>
  );
}
