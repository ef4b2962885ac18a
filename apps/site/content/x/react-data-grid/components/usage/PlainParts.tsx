import Stack from '@mui/material/Stack';
import {
  ColumnsPanelTrigger,
  DataGrid,
  ExportCsv,
  FilterPanelTrigger,
} from '@mui/x-data-grid';
import { products } from '../../../_data/products';
import { productColumns } from '../../sampleColumns';

function Actions() {
  return (
    <Stack
      direction="row"
      spacing={1}
      sx={{ p: 1, borderBottom: 1, borderColor: 'divider' }}
    >
      <ColumnsPanelTrigger>Columns</ColumnsPanelTrigger>
      <FilterPanelTrigger>Filter</FilterPanelTrigger>
      <ExportCsv>Download</ExportCsv>
    </Stack>
  );
}

export default function PlainParts() {
  return (
    <div style={{ height: 340, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={productColumns}
        slots={{ toolbar: Actions }}
        showToolbar
        hideFooter
      />
    </div>
  );
}
