import * as React from 'react';
import dayjs from 'dayjs';
import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { BarChart } from '@mui/x-charts/BarChart';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { formatCompactUsd, formatDay, formatUsd } from '../_data/format';
import { createOrders, type Order } from '../_data/orders';
import { categories, products } from '../_data/products';

const orders = createOrders(1200);
const firstDay = dayjs('2025-04-02');
const lastDay = dayjs('2025-06-30');

const catalog = [
  {
    id: 'All products',
    children: categories.map((category) => ({
      id: category,
      children: products
        .filter((product) => product.category === category)
        .map((product) => ({ id: product.name })),
    })),
  },
];

const columns: GridColDef<Order>[] = [
  { field: 'product', headerName: 'Product', flex: 1, minWidth: 120 },
  {
    field: 'placedAt',
    headerName: 'Placed',
    type: 'date',
    width: 85,
    valueFormatter: formatDay,
  },
  {
    field: 'total',
    headerName: 'Total',
    type: 'number',
    width: 85,
    valueFormatter: formatUsd,
  },
];

const sum = (rows: Order[]) => rows.reduce((all, row) => all + row.total, 0);
const bareAxis = { disableLine: true, disableTicks: true };

export default function SalesDashboard() {
  const [scope, setScope] = React.useState('All products');
  const [since, setSince] = React.useState(dayjs('2025-06-10'));

  const rows = orders.filter(
    (order) =>
      !since.isAfter(order.placedAt, 'day') &&
      ['All products', order.category, order.product].includes(scope),
  );
  const days = Array.from({ length: lastDay.diff(since, 'day') + 1 }, (_, i) =>
    since.add(i, 'day'),
  );
  const revenue = days.map((day) =>
    sum(rows.filter((row) => day.isSame(row.placedAt))),
  );

  return (
    <Paper
      variant="outlined"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        width: '100%',
        borderRadius: 3,
        overflow: 'hidden',
      }}
    >
      <Box sx={{ flex: '1 1 190px', p: 2, pt: 3, bgcolor: 'action.hover' }}>
        <LocalizationProvider dateAdapter={AdapterDayjs}>
          <DatePicker
            label="Orders since"
            defaultValue={dayjs('2025-06-10')}
            onChange={(value, { validationError }) => {
              if (value && !validationError) setSince(value);
            }}
            minDate={firstDay}
            maxDate={lastDay}
            slotProps={{ textField: { size: 'small', fullWidth: true } }}
          />
        </LocalizationProvider>
        <RichTreeView
          aria-label="Catalog"
          items={catalog}
          getItemLabel={(item) => item.id}
          defaultExpandedItems={['All products', 'Camping']}
          selectedItems={scope}
          onSelectedItemsChange={(_event, id) => setScope(id ?? scope)}
          expansionTrigger="iconContainer"
          sx={{ mt: 2, '& .MuiTreeItem-label': { fontSize: 14, py: 0.25 } }}
        />
      </Box>
      <Box sx={{ flex: '99 1 340px', minWidth: 0 }}>
        <Box role="status" sx={{ px: 2, pt: 2 }}>
          <Typography variant="body2" color="textSecondary">
            {scope}, {rows.length} orders
          </Typography>
          <Typography sx={{ fontSize: 28, fontWeight: 600 }}>
            {formatUsd(sum(rows))}
          </Typography>
        </Box>
        <BarChart
          aria-label="Revenue per day"
          height={180}
          xAxis={[
            { ...bareAxis, data: days.map((day) => day.format('MMM D')) },
          ]}
          yAxis={[
            {
              ...bareAxis,
              valueFormatter: formatCompactUsd,
              tickNumber: 3,
              width: 48,
            },
          ]}
          series={[
            {
              data: revenue,
              label: 'Revenue',
              color: '#6366f1',
              valueFormatter: formatUsd,
            },
          ]}
          grid={{ horizontal: true }}
          margin={{ left: 8, bottom: 8 }}
          borderRadius={4}
          hideLegend
        />
        <Box sx={{ height: 272, borderTop: 1, borderColor: 'divider' }}>
          <DataGrid
            aria-label="Orders"
            rows={rows}
            columns={columns}
            density="compact"
            pageSizeOptions={[100]}
            rowSelection={false}
            sx={{ border: 0, borderRadius: 0 }}
          />
        </Box>
      </Box>
    </Paper>
  );
}
