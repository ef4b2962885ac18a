import Badge from '@mui/material/Badge';
import Tooltip from '@mui/material/Tooltip';
import Typography from '@mui/material/Typography';
import {
  ColumnsPanelTrigger,
  DataGrid,
  FilterPanelTrigger,
  GridFilterListIcon,
  GridViewColumnIcon,
  Toolbar,
  ToolbarButton,
} from '@mui/x-data-grid';
import { products } from '../../../_data/products';
import { productColumns } from '../../sampleColumns';

function CatalogToolbar() {
  return (
    <Toolbar aria-label="Catalog tools">
      <Typography sx={{ flex: 1, mx: 0.5, fontWeight: 500 }}>
        Catalog
      </Typography>
      <Tooltip title="Columns">
        <ColumnsPanelTrigger render={<ToolbarButton />}>
          <GridViewColumnIcon fontSize="small" />
        </ColumnsPanelTrigger>
      </Tooltip>
      <Tooltip title="Filters">
        <FilterPanelTrigger
          render={(props, { filterCount }) => (
            <ToolbarButton {...props} color="default">
              <Badge
                variant="dot"
                invisible={filterCount === 0}
                color="primary"
              >
                <GridFilterListIcon fontSize="small" />
              </Badge>
            </ToolbarButton>
          )}
        />
      </Tooltip>
    </Toolbar>
  );
}

export default function CustomToolbar() {
  return (
    <div style={{ height: 340, width: '100%' }}>
      <DataGrid
        aria-label="Catalog"
        rows={products}
        columns={productColumns}
        slots={{ toolbar: CatalogToolbar }}
        showToolbar
        hideFooter
      />
    </div>
  );
}
