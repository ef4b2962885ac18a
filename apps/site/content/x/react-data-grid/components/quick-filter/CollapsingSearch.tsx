import InputBase from '@mui/material/InputBase';
import {
  DataGrid,
  GridSearchIcon,
  QuickFilter,
  QuickFilterControl,
  QuickFilterTrigger,
  Toolbar,
  ToolbarButton,
} from '@mui/x-data-grid';
import { products } from '../../../_data/products';
import { productColumns } from '../../sampleColumns';

function SearchToolbar() {
  return (
    <Toolbar>
      <QuickFilter style={{ display: 'flex', alignItems: 'center' }}>
        <QuickFilterTrigger render={<ToolbarButton />} aria-label="Search">
          <GridSearchIcon fontSize="small" />
        </QuickFilterTrigger>
        <QuickFilterControl
          render={(
            { ref, value, onChange, onKeyDown, slotProps },
            { expanded },
          ) => (
            <InputBase
              inputRef={ref}
              value={value}
              onChange={onChange}
              onKeyDown={onKeyDown}
              placeholder="Name or category"
              inputProps={{
                ...slotProps?.htmlInput,
                'aria-label': 'Search products',
              }}
              sx={{
                width: expanded ? 200 : 0,
                overflow: 'hidden',
                transition: 'width 150ms',
              }}
            />
          )}
        />
      </QuickFilter>
    </Toolbar>
  );
}

export default function CollapsingSearch() {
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
