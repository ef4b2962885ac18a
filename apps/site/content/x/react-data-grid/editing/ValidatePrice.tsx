import Typography from '@mui/material/Typography';
import {
  DataGrid,
  GridEditInputCell,
  type GridColDef,
  type GridRenderEditCellParams,
} from '@mui/x-data-grid';
import { formatUsd } from '../../_data/format';
import { products, type Product } from '../../_data/products';

function PriceEditor(props: GridRenderEditCellParams) {
  const { error, ...params } = props;
  return (
    <>
      <GridEditInputCell {...params} />
      {error && (
        <Typography
          role="alert"
          variant="caption"
          color="error"
          sx={{ px: 1, flexShrink: 0 }}
        >
          At least $1
        </Typography>
      )}
    </>
  );
}

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'price',
    headerName: 'Price',
    type: 'number',
    width: 180,
    valueFormatter: formatUsd,
    editable: true,
    preProcessEditCellProps: ({ props }) => ({
      ...props,
      error: !(props.value >= 1),
    }),
    renderEditCell: (params) => <PriceEditor {...params} />,
  },
];

export default function ValidatePrice() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        hideFooter
      />
    </div>
  );
}
