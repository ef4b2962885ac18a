import Button from '@mui/material/Button';
import {
  DataGrid,
  useGridApiContext,
  type GridColDef,
  type GridRenderCellParams,
} from '@mui/x-data-grid';
import * as React from 'react';
import { products, type Product } from '../../_data/products';

function OrderButton({
  row,
  tabIndex,
  hasFocus,
}: GridRenderCellParams<Product>) {
  const apiRef = useGridApiContext();
  const button = React.useRef<HTMLButtonElement>(null);

  React.useLayoutEffect(() => {
    if (hasFocus) button.current?.focus();
  }, [hasFocus]);

  return (
    <Button
      ref={button}
      size="small"
      tabIndex={tabIndex}
      aria-label={`Order ten: ${row.name}`}
      onClick={() =>
        apiRef.current.updateRows([{ id: row.id, stock: row.stock + 10 }])
      }
      onKeyDown={(event) => {
        // The grid would move down a screenful on Space.
        if (event.key === ' ') event.stopPropagation();
      }}
    >
      Order ten
    </Button>
  );
}

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  { field: 'stock', headerName: 'In stock', type: 'number', width: 120 },
  {
    field: 'order',
    headerName: 'Restock',
    width: 120,
    sortable: false,
    filterable: false,
    renderCell: (params) => <OrderButton {...params} />,
  },
];

export default function FocusableCells() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        rowSelection={false}
        hideFooter
      />
    </div>
  );
}
