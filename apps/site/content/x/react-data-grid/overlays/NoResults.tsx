import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { DataGrid, GridOverlay, useGridApiContext } from '@mui/x-data-grid';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

function NoMatches() {
  const apiRef = useGridApiContext();
  const clear = () =>
    apiRef.current.setFilterModel({ items: [], quickFilterValues: [] });

  return (
    <GridOverlay role="row">
      <div role="gridcell" style={{ textAlign: 'center' }}>
        <Typography sx={{ mb: 1.5 }}>No product matches.</Typography>
        <Button variant="outlined" onClick={clear}>
          Clear search and filters
        </Button>
      </div>
    </GridOverlay>
  );
}

export default function NoResults() {
  return (
    <div style={{ height: 340, width: '100%' }}>
      <DataGrid
        label="Catalog"
        rows={products}
        columns={productColumns}
        slots={{ noResultsOverlay: NoMatches }}
        showToolbar
        hideFooter
        initialState={{
          filter: { filterModel: { items: [], quickFilterValues: ['kayak'] } },
        }}
      />
    </div>
  );
}
