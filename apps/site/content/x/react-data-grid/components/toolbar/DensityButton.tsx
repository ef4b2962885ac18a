import Button from '@mui/material/Button';
import {
  DataGrid,
  gridDensitySelector,
  Toolbar,
  ToolbarButton,
  useGridApiContext,
  useGridSelector,
} from '@mui/x-data-grid';
import { products } from '../../../_data/products';
import { productColumns } from '../../sampleColumns';

const next = {
  compact: 'standard',
  standard: 'comfortable',
  comfortable: 'compact',
} as const;

function DensityToolbar() {
  const apiRef = useGridApiContext();
  const density = useGridSelector(apiRef, gridDensitySelector);

  return (
    <Toolbar>
      <ToolbarButton
        render={<Button size="small" />}
        onClick={() => apiRef.current.setDensity(next[density])}
      >
        Density: {density}
      </ToolbarButton>
    </Toolbar>
  );
}

export default function DensityButton() {
  return (
    <div style={{ height: 340, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={productColumns}
        slots={{ toolbar: DensityToolbar }}
        showToolbar
        hideFooter
      />
    </div>
  );
}
