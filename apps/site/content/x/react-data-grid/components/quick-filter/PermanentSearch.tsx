import {
  DataGrid,
  GridClearIcon,
  QuickFilter,
  QuickFilterClear,
  QuickFilterControl,
  Toolbar,
} from '@mui/x-data-grid';
import { products } from '../../../_data/products';
import { productColumns } from '../../sampleColumns';

function SearchToolbar() {
  return (
    <Toolbar>
      <QuickFilter expanded style={{ display: 'flex', flex: 1, gap: 4 }}>
        <label
          style={{ display: 'flex', flex: 1, alignItems: 'center', gap: 8 }}
        >
          Search
          <QuickFilterControl size="small" fullWidth />
        </label>
        <QuickFilterClear aria-label="Clear search">
          <GridClearIcon fontSize="small" />
        </QuickFilterClear>
      </QuickFilter>
    </Toolbar>
  );
}

export default function PermanentSearch() {
  return (
    <div style={{ height: 340, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={productColumns}
        slots={{ toolbar: SearchToolbar }}
        showToolbar
        hideFooter
      />
    </div>
  );
}
