import SvgIcon from '@mui/material/SvgIcon';
import { DataGrid } from '@mui/x-data-grid';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

function Rising({ className }: { className?: string }) {
  return (
    <SvgIcon className={className} fontSize="inherit">
      <path d="M4 5h6v3H4zm0 5.5h11v3H4zM4 16h16v3H4z" />
    </SvgIcon>
  );
}

function Falling({ className }: { className?: string }) {
  return (
    <SvgIcon className={className} fontSize="inherit">
      <path d="M4 5h16v3H4zm0 5.5h11v3H4zM4 16h6v3H4z" />
    </SvgIcon>
  );
}

export default function IconsAndControls() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={productColumns}
        checkboxSelection
        hideFooter
        slots={{
          columnSortedAscendingIcon: Rising,
          columnSortedDescendingIcon: Falling,
        }}
        slotProps={{
          baseCheckbox: { material: { color: 'secondary', size: 'small' } },
        }}
        initialState={{
          sorting: { sortModel: [{ field: 'name', sort: 'asc' }] },
        }}
      />
    </div>
  );
}
