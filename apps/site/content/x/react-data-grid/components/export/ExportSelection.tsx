import Button from '@mui/material/Button';
import {
  DataGrid,
  ExportCsv,
  ExportPrint,
  gridRowSelectionCountSelector,
  Toolbar,
  ToolbarButton,
  useGridApiContext,
  useGridSelector,
} from '@mui/x-data-grid';
import { products } from '../../../_data/products';
import { productColumns } from '../../sampleColumns';

function ExportToolbar() {
  const selected = useGridSelector(
    useGridApiContext(),
    gridRowSelectionCountSelector,
  );
  const button = <ToolbarButton render={<Button size="small" />} />;

  return (
    <Toolbar>
      <ExportCsv render={button} options={{ fileName: 'products' }}>
        {selected > 0 ? `Download ${selected} selected` : 'Download all'}
      </ExportCsv>
      <ExportPrint render={button}>Print</ExportPrint>
    </Toolbar>
  );
}

export default function ExportSelection() {
  return (
    <div style={{ height: 340, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={productColumns}
        slots={{ toolbar: ExportToolbar }}
        checkboxSelection
        showToolbar
        hideFooter
      />
    </div>
  );
}
