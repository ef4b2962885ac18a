import Button from '@mui/material/Button';
import { DataGrid, FilterPanelTrigger, Toolbar } from '@mui/x-data-grid';
import { products } from '../../../_data/products';
import { productColumns } from '../../sampleColumns';

function FilterToolbar() {
  return (
    <Toolbar>
      <FilterPanelTrigger
        render={(props, { filterCount }) => (
          <Button
            {...props}
            size="small"
            variant={filterCount > 0 ? 'contained' : 'outlined'}
          >
            Filters: {filterCount}
          </Button>
        )}
      />
    </Toolbar>
  );
}

export default function RenderFromState() {
  return (
    <div style={{ height: 340, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={productColumns}
        slots={{ toolbar: FilterToolbar }}
        showToolbar
        hideFooter
        initialState={{
          filter: {
            filterModel: {
              items: [{ field: 'stock', operator: '<', value: 20 }],
            },
          },
        }}
      />
    </div>
  );
}
