import { LineChart } from '@mui/x-charts/LineChart';
import { monthlySales } from '../../_data/sales';

const actual = [67, 65, 87, 107, 122, null, null, null];
const forecast = [null, null, null, null, 122, 135, 143, 138];

export default function Forecast() {
  return (
    <div style={{ width: '100%' }}>
      <LineChart
        aria-label="Revenue and forecast, in thousands of dollars"
        series={[
          { data: actual, label: 'Actual', color: '#6366f1' },
          {
            id: 'forecast',
            data: forecast,
            label: 'Forecast',
            color: '#d97706',
            showMark: false,
          },
        ]}
        xAxis={[
          {
            data: monthlySales.slice(0, 8).map((row) => row.month),
            scaleType: 'point',
          },
        ]}
        yAxis={[{ label: 'Thousands of dollars' }]}
        height={280}
        sx={{ '& .MuiLineElement-series-forecast': { strokeDasharray: '6 4' } }}
      />
    </div>
  );
}
