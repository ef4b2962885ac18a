import { Unstable_FunnelChart as FunnelChart } from '@mui/x-charts-pro/FunnelChart';

const data = [
  { label: 'Engineers', value: 24 },
  { label: 'Specialists', value: 110 },
  { label: 'Help desk', value: 460 },
  { label: 'Self-service', value: 980 },
];

export default function SupportLevels() {
  return (
    <div style={{ position: 'relative', width: '100%' }}>
      <FunnelChart
        aria-label="Questions answered at each level of support"
        series={[
          {
            data,
            curve: 'step-pyramid',
            funnelDirection: 'increasing',
            variant: 'outlined',
          },
        ]}
        gap={6}
        height={280}
      />
    </div>
  );
}
