import {
  DataGrid,
  type GridColDef,
  type GridLocaleText,
} from '@mui/x-data-grid';
import { formatUsd } from '../../_data/format';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'price',
    headerName: 'Price',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
];

const localeText: Partial<GridLocaleText> = {
  noResultsOverlayLabel: 'We do not sell that yet.',
  toolbarQuickFilterPlaceholder: 'Find gear…',
  footerRowSelected: (count) => `${count} in your basket`,
};

export default function OwnWords() {
  return (
    <div style={{ height: 372, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        localeText={localeText}
        showToolbar
        checkboxSelection
        hideFooterPagination
      />
    </div>
  );
}
