import Button from '@mui/material/Button';
import {
  ColumnsPanelTrigger,
  DataGrid,
  Toolbar,
  ToolbarButton,
  type GridColDef,
} from '@mui/x-data-grid';
import { products } from '../../../_data/products';
import { productColumns } from '../../sampleColumns';

function ColumnsToolbar() {
  return (
    <Toolbar>
      <ColumnsPanelTrigger
        render={<ToolbarButton render={<Button size="small" />} />}
      >
        Choose columns
      </ColumnsPanelTrigger>
    </Toolbar>
  );
}

const getTogglableColumns = (columns: GridColDef[]) =>
  columns.map(({ field }) => field).filter((field) => field !== 'name');

export default function TrimmedColumnsPanel() {
  return (
    <div style={{ height: 340, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={productColumns}
        slots={{ toolbar: ColumnsToolbar }}
        slotProps={{
          columnsManagement: { getTogglableColumns, disableResetButton: true },
        }}
        showToolbar
        hideFooter
      />
    </div>
  );
}
