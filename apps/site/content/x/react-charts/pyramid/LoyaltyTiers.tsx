import { Unstable_FunnelChart as FunnelChart } from '@mui/x-charts-pro/FunnelChart';

const data = [
  { label: 'Summit', value: 90, color: '#b45309' },
  { label: 'Ridge', value: 340, color: '#0f766e' },
  { label: 'Trail', value: 820, color: '#4f46e5' },
];

export default function LoyaltyTiers() {
  return (
    <div style={{ position: 'relative', width: '100%' }}>
      <FunnelChart
        aria-label="Members in each loyalty tier"
        series={[{ data, curve: 'pyramid', funnelDirection: 'increasing' }]}
        gap={4}
        height={280}
        sx={{ '& .MuiFunnelSection-label': { fill: '#fff' } }}
      />
    </div>
  );
}
