import { Unstable_FunnelChart as FunnelChart } from '@mui/x-charts-pro/FunnelChart';
import { formatNumber } from '../../_data/format';

const data = [
  { label: 'Product page', value: 4800, color: '#3730a3' },
  { label: 'Basket', value: 2900, color: '#4f46e5' },
  { label: 'Checkout', value: 1750, color: '#0f766e' },
  { label: 'Paid', value: 1200, color: '#b45309' },
];

export default function CheckoutFunnel() {
  return (
    <div style={{ position: 'relative', width: '100%' }}>
      <FunnelChart
        aria-label="Visitors at each step of a purchase"
        series={[{ data, valueFormatter: ({ value }) => formatNumber(value) }]}
        gap={4}
        height={280}
        sx={{ '& .MuiFunnelSection-label': { fill: '#fff' } }}
      />
    </div>
  );
}
