import {
  DataGridPro,
  GridActionsCellItem,
  GridArrowUpwardIcon,
  type GridColDef,
} from '@mui/x-data-grid-pro';
import * as React from 'react';
import { products, type Product } from '../../_data/products';

export default function PromoteRow() {
  const [rows, setRows] = React.useState(() => products.slice(0, 4));

  const columns = React.useMemo<GridColDef<Product>[]>(
    () => [
      { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
      {
        field: 'actions',
        headerName: 'To top',
        type: 'actions',
        getActions: ({ row }) => [
          <GridActionsCellItem
            key="top"
            icon={<GridArrowUpwardIcon />}
            label={`Move ${row.name} to the top`}
            onClick={() =>
              setRows((all) => [row, ...all.filter(({ id }) => id !== row.id)])
            }
          />,
        ],
      },
    ],
    [],
  );

  return (
    <div style={{ height: 266, width: '100%' }}>
      <DataGridPro
        aria-label="Products"
        columns={columns}
        rows={rows}
        disableColumnSorting
        hideFooter
      />
    </div>
  );
}
