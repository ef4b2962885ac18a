import * as React from 'react';
import Box from '@mui/material/Box';
import { BarChart } from '@mui/x-charts/BarChart';
import { PieChart } from '@mui/x-charts/PieChart';
import type { HighlightItemData } from '@mui/x-charts/context';
import { formatCompactUsd } from '../../_data/format';
import { channels, yearTotal } from '../../_data/sales';

const data = channels.map(({ key, label }) => ({
  label,
  value: yearTotal(key),
}));
const colors = ['#6366f1', '#0d9488', '#d97706'];
const shared = {
  id: 'revenue',
  highlightScope: { highlight: 'item', fade: 'global' },
} as const;

export default function LinkedCharts() {
  const [item, setItem] = React.useState<HighlightItemData | null>(null);
  const linked = {
    highlightedItem: item,
    onHighlightChange: setItem,
    height: 220,
    hideLegend: true,
  };

  return (
    <div style={{ width: '100%' }}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: {
            xs: 'minmax(0, 1fr)',
            sm: 'repeat(2, minmax(0, 1fr))',
          },
        }}
      >
        <BarChart
          {...linked}
          aria-label="Revenue by channel"
          series={[{ ...shared, data: data.map(({ value }) => value) }]}
          xAxis={[
            {
              data: data.map(({ label }) => label),
              colorMap: { type: 'ordinal', colors },
            },
          ]}
          yAxis={[{ valueFormatter: formatCompactUsd, width: 56 }]}
        />
        <PieChart
          {...linked}
          aria-label="Each channel's share"
          series={[{ ...shared, data }]}
          colors={colors}
        />
      </Box>
    </div>
  );
}
