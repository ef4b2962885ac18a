import * as React from 'react';
import FormControlLabel from '@mui/material/FormControlLabel';
import Stack from '@mui/material/Stack';
import Switch from '@mui/material/Switch';
import TextField from '@mui/material/TextField';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { orders, type Order } from '../../_data/orders';

let calls = 0;

const columns: GridColDef<Order>[] = [
  { field: 'customer', headerName: 'Customer', flex: 1 },
  {
    field: 'withTax',
    headerName: 'With tax ($)',
    type: 'number',
    width: 140,
    valueGetter: (_value, row) => {
      calls += 1;
      return Math.round(row.total * 1.2);
    },
  },
];

// It polls, so that showing the count doesn't itself render the grid.
function CallCount() {
  const [count, setCount] = React.useState(0);
  React.useEffect(() => {
    const timer = setInterval(() => setCount(calls), 200);
    return () => clearInterval(timer);
  }, []);
  return <strong>{count} calls</strong>;
}

export default function StableProps() {
  const [note, setNote] = React.useState('');
  const [stable, setStable] = React.useState(false);

  return (
    <Stack spacing={1} sx={{ height: 400, width: '100%', pt: 1 }}>
      <Stack
        direction="row"
        sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 2 }}
      >
        <TextField
          label="Type anything"
          size="small"
          value={note}
          onChange={(event) => setNote(event.target.value)}
        />
        <FormControlLabel
          label="Stable props"
          control={
            <Switch checked={stable} onChange={(_event, on) => setStable(on)} />
          }
        />
        <CallCount />
      </Stack>
      <DataGrid
        aria-label="Orders"
        rows={stable ? orders : [...orders]}
        columns={stable ? columns : [...columns]}
        initialState={{
          sorting: { sortModel: [{ field: 'withTax', sort: 'desc' }] },
        }}
        hideFooter
      />
    </Stack>
  );
}
