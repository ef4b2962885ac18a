import * as React from 'react';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { BarChart } from '@mui/x-charts/BarChart';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { channels, monthlySales } from '../../_data/sales';

const triggers = ['axis', 'item', 'none'] as const;

export default function TooltipTrigger() {
  const [trigger, setTrigger] =
    React.useState<(typeof triggers)[number]>('axis');

  return (
    <div style={{ width: '100%' }}>
      <ToggleButtonGroup
        aria-label="Trigger"
        size="small"
        exclusive
        value={trigger}
        onChange={(_event, next: typeof trigger | null) =>
          setTrigger(next ?? trigger)
        }
      >
        {triggers.map((name) => (
          <ToggleButton key={name} value={name}>
            {name}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <BarChart
        aria-label="Revenue by channel"
        dataset={monthlySales.slice(0, 4)}
        series={channels.map(({ key, label }) => ({
          dataKey: key,
          label,
          valueFormatter: formatUsd,
        }))}
        xAxis={[{ dataKey: 'month' }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 52 }]}
        slotProps={{ tooltip: { trigger } }}
        height={260}
      />
    </div>
  );
}
