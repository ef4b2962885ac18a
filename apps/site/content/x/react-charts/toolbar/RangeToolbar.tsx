import * as React from 'react';
import Button from '@mui/material/Button';
import { LineChart } from '@mui/x-charts/LineChart';
import { Toolbar, ToolbarButton } from '@mui/x-charts/Toolbar';
import { formatDay } from '../../_data/format';
import { dailyTraffic } from '../../_data/traffic';

const SetDays = React.createContext<(days: number) => void>(() => {});

function Ranges() {
  const setDays = React.useContext(SetDays);
  return (
    <Toolbar aria-label="Period">
      {[7, 30, 90].map((days) => (
        <ToolbarButton
          key={days}
          render={<Button />}
          onClick={() => setDays(days)}
        >
          {days} days
        </ToolbarButton>
      ))}
    </Toolbar>
  );
}

export default function RangeToolbar() {
  const [days, setDays] = React.useState(30);

  return (
    <div style={{ width: '100%' }}>
      <SetDays.Provider value={setDays}>
        <LineChart
          aria-label={`Visits in the last ${days} days`}
          dataset={dailyTraffic.slice(-days)}
          series={[
            { dataKey: 'visits', label: `Last ${days} days`, showMark: false },
          ]}
          xAxis={[
            {
              dataKey: 'date',
              scaleType: 'time',
              valueFormatter: formatDay,
              tickNumber: 3,
              domainLimit: 'strict',
            },
          ]}
          yAxis={[{ width: 52 }]}
          showToolbar
          slots={{ toolbar: Ranges }}
          height={240}
        />
      </SetDays.Provider>
    </div>
  );
}
