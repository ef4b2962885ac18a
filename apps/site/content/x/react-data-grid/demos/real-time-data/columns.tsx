import Box from '@mui/material/Box';
import ListItemText from '@mui/material/ListItemText';
import { alpha } from '@mui/material/styles';
import type { GridColDef } from '@mui/x-data-grid-pro';
import { formatNumber } from '../../../_data/format';
import type { Quote } from './market';

const dollars = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: 'USD',
});
const percent = new Intl.NumberFormat('en-US', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  signDisplay: 'always',
});

const toneOf = ({ price, open }: Quote) => (price < open ? 'error' : 'success');

function Trend({ quote }: { quote: Quote }) {
  const low = Math.min(...quote.history);
  const range = Math.max(...quote.history) - low || 1;
  const points = quote.history.map(
    (price, x) => `${x},${27 - ((price - low) / range) * 26}`,
  );

  return (
    <Box
      component="svg"
      role="img"
      aria-label={`Recent low of ${dollars.format(low)}`}
      viewBox="0 0 29 28"
      preserveAspectRatio="none"
      sx={{ width: '100%', height: 28, color: `${toneOf(quote)}.main` }}
    >
      <polyline
        points={points.join(' ')}
        fill="none"
        stroke="currentColor"
        strokeWidth={1.5}
        strokeLinejoin="round"
        vectorEffect="non-scaling-stroke"
      />
    </Box>
  );
}

export const columns: GridColDef<Quote>[] = [
  {
    field: 'company',
    headerName: 'Company',
    flex: 1,
    minWidth: 125,
    display: 'flex',
    valueGetter: (_value, row) => `${row.id} ${row.company}`,
    renderCell: ({ row }) => (
      <ListItemText
        primary={row.id}
        secondary={row.company}
        slotProps={{
          primary: { variant: 'subtitle2' },
          secondary: { variant: 'caption' },
        }}
      />
    ),
  },
  {
    field: 'price',
    headerName: 'Price',
    type: 'number',
    width: 90,
    valueFormatter: (value: number) => dollars.format(value),
  },
  {
    field: 'change',
    headerName: 'Change',
    type: 'number',
    width: 110,
    display: 'flex',
    valueGetter: (_value, row) => (row.price / row.open - 1) * 100,
    valueFormatter: (value: number) => `${percent.format(value)}%`,
    renderCell: ({ row, formattedValue }) => (
      <Box
        sx={({ palette }) => ({
          px: 1,
          py: 0.25,
          borderRadius: 1,
          fontWeight: 500,
          bgcolor: alpha(palette[toneOf(row)].main, 0.2),
        })}
      >
        {formattedValue}
      </Box>
    ),
  },
  {
    field: 'history',
    headerName: 'Trend',
    flex: 1,
    minWidth: 130,
    display: 'flex',
    sortable: false,
    filterable: false,
    disableExport: true,
    getApplyQuickFilterFn: () => null,
    renderCell: ({ row }) => <Trend quote={row} />,
  },
  {
    field: 'volume',
    headerName: 'Volume',
    type: 'number',
    width: 110,
    valueFormatter: formatNumber,
  },
];
