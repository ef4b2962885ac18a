import {
  DataGridPro,
  GridActionsCellItem,
  GridArrowUpwardIcon,
  GridCloseIcon,
  type GridColDef,
} from '@mui/x-data-grid-pro';
import * as React from 'react';
import { formatUsd } from '../../_data/format';
import { products, type Product } from '../../_data/products';

export default function PinBaseline() {
  const [pinnedId, setPinnedId] = React.useState<number | null>(4);
  const rows = React.useMemo(
    () => products.filter(({ id }) => id !== pinnedId),
    [pinnedId],
  );
  const pinnedRows = React.useMemo(
    () => ({ top: products.filter(({ id }) => id === pinnedId) }),
    [pinnedId],
  );

  const columns = React.useMemo<GridColDef<Product>[]>(
    () => [
      { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
      {
        field: 'price',
        headerName: 'Price',
        type: 'number',
        width: 120,
        valueFormatter: formatUsd,
      },
      {
        field: 'pin',
        headerName: 'Pin',
        type: 'actions',
        width: 70,
        getActions: ({ row }) => [
          row.id === pinnedId ? (
            <GridActionsCellItem
              key="unpin"
              icon={<GridCloseIcon />}
              label={`Unpin ${row.name}`}
              onClick={() => setPinnedId(null)}
            />
          ) : (
            <GridActionsCellItem
              key="pin"
              icon={<GridArrowUpwardIcon />}
              label={`Pin ${row.name}`}
              onClick={() => setPinnedId(row.id)}
            />
          ),
        ],
      },
    ],
    [pinnedId],
  );

  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGridPro
        aria-label="Products"
        columns={columns}
        rows={rows}
        pinnedRows={pinnedRows}
        hideFooter
      />
    </div>
  );
}
