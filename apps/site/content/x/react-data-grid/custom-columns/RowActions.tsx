import {
  DataGrid,
  GridActionsCellItem,
  GridAddIcon,
  type GridColDef,
} from '@mui/x-data-grid';
import * as React from 'react';
import { products, type Product } from '../../_data/products';

export default function RowActions() {
  const [rows, setRows] = React.useState(products);

  const columns = React.useMemo<GridColDef<Product>[]>(
    () => [
      { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
      { field: 'stock', headerName: 'In stock', type: 'number', width: 120 },
      {
        field: 'actions',
        headerName: 'Actions',
        type: 'actions',
        getActions: ({ row }) => [
          <GridActionsCellItem
            key="restock"
            icon={<GridAddIcon />}
            label={`Restock ${row.name}`}
            onClick={() =>
              setRows((all) =>
                all.map((each) =>
                  each.id === row.id
                    ? { ...each, stock: each.stock + 10 }
                    : each,
                ),
              )
            }
          />,
          <GridActionsCellItem
            key="remove"
            label="Remove from catalog"
            showInMenu
            onClick={() =>
              setRows((all) => all.filter(({ id }) => id !== row.id))
            }
          />,
        ],
      },
    ],
    [],
  );

  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        columns={columns}
        rows={rows}
        hideFooter
      />
    </div>
  );
}
