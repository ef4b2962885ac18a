import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import {
  DataGrid,
  gridFilteredSortedRowEntriesSelector,
  GridFooterContainer,
  useGridApiContext,
  useGridApiRef,
  useGridSelector,
  type GridColDef,
} from '@mui/x-data-grid';
import { formatUsd } from '../../_data/format';
import { orders, type Order } from '../../_data/orders';

function MatchesFooter() {
  const apiRef = useGridApiContext();
  const matches = useGridSelector(apiRef, gridFilteredSortedRowEntriesSelector);
  const total = matches.reduce((sum, { model }) => sum + model.total, 0);

  return (
    <GridFooterContainer>
      <Box role="status" sx={{ px: 2 }}>
        {matches.length} found, worth {formatUsd(total)}
      </Box>
    </GridFooterContainer>
  );
}

const columns: GridColDef<Order>[] = [
  { field: 'customer', headerName: 'Customer', flex: 1, minWidth: 130 },
  { field: 'country', headerName: 'Country', width: 130 },
  {
    field: 'total',
    headerName: 'Total',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
];

const rows = orders.slice(0, 100);

export default function SearchAndTotal() {
  const apiRef = useGridApiRef();

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <TextField
        label="Search orders"
        type="search"
        size="small"
        onChange={(event) =>
          apiRef.current?.setQuickFilterValues(
            event.target.value.split(' ').filter(Boolean),
          )
        }
      />
      <div style={{ height: 372 }}>
        <DataGrid
          aria-label="Orders"
          columns={columns}
          apiRef={apiRef}
          rows={rows}
          slots={{ footer: MatchesFooter }}
        />
      </div>
    </Stack>
  );
}
