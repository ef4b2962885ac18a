import * as React from 'react';
import Button from '@mui/material/Button';
import { BarChart, type BarElementSlots } from '@mui/x-charts/BarChart';
import { useAnimateBar } from '@mui/x-charts/hooks';

const OutlinedBar: BarElementSlots['bar'] = (props) => {
  const animated = useAnimateBar(props);
  return (
    <rect
      {...animated}
      rx={6}
      fill={props.color}
      fillOpacity={0.2}
      stroke={props.color}
      strokeWidth={2}
    />
  );
};

export default function OutlinedBars() {
  const [data, setData] = React.useState([18, 42, 27, 35]);

  return (
    <div style={{ width: '100%' }}>
      <Button onClick={() => setData([...data].reverse())}>Reverse</Button>
      <BarChart
        aria-label="Returns by quarter"
        series={[{ data }]}
        xAxis={[{ data: ['Q1', 'Q2', 'Q3', 'Q4'] }]}
        slots={{ bar: OutlinedBar }}
        height={240}
      />
    </div>
  );
}
