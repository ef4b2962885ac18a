import * as React from 'react';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { Unstable_FunnelChart as FunnelChart } from '@mui/x-charts-pro/FunnelChart';

const curves = ['step', 'linear', 'bump'] as const;
const data = [{ value: 120 }, { value: 64 }, { value: 30 }, { value: 18 }];

export default function HiringFunnel() {
  const [curve, setCurve] = React.useState<(typeof curves)[number]>('step');

  return (
    <div style={{ position: 'relative', width: '100%' }}>
      <ToggleButtonGroup
        aria-label="Curve"
        size="small"
        exclusive
        value={curve}
        onChange={(_event, next: typeof curve | null) =>
          setCurve(next ?? curve)
        }
      >
        {curves.map((name) => (
          <ToggleButton key={name} value={name}>
            {name}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <FunnelChart
        aria-label="Candidates at each stage of hiring"
        series={[{ data, curve, variant: 'outlined' }]}
        categoryAxis={{
          categories: ['Applied', 'Screened', 'Met', 'Offered'],
          position: 'left',
          size: 76,
          disableLine: true,
          disableTicks: true,
        }}
        gap={6}
        hideLegend
        height={260}
      />
    </div>
  );
}
