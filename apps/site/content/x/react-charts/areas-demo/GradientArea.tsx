import * as React from 'react';
import { LineChart, areaElementClasses } from '@mui/x-charts/LineChart';
import { formatDay } from '../../_data/format';
import { createTraffic } from '../../_data/traffic';

const rows = createTraffic(60);

export default function GradientArea() {
  const id = React.useId();

  return (
    <div style={{ width: '100%' }}>
      <LineChart
        aria-label="Daily visits in January and February"
        dataset={rows}
        series={[
          { dataKey: 'visits', area: true, showMark: false, color: '#6366f1' },
        ]}
        xAxis={[
          {
            dataKey: 'date',
            scaleType: 'time',
            valueFormatter: formatDay,
            tickNumber: 4,
            domainLimit: 'strict',
          },
        ]}
        yAxis={[{ min: 0, width: 52 }]}
        height={260}
        sx={{ [`& .${areaElementClasses.root}`]: { fill: `url("#${id}")` } }}
      >
        <linearGradient id={id} x2="0" y2="1">
          <stop offset="0" stopColor="#6366f1" stopOpacity={0.5} />
          <stop offset="1" stopColor="#6366f1" stopOpacity={0} />
        </linearGradient>
      </LineChart>
    </div>
  );
}
