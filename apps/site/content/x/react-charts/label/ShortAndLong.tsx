import { BarChart } from '@mui/x-charts/BarChart';

const name = (short: string, long: string) => (location: string) =>
  location === 'legend' ? short : long;

export default function ShortAndLong() {
  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="Orders by quarter"
        series={[
          {
            data: [410, 780, 860, 920],
            label: name('Web', 'Website and mobile app'),
          },
          {
            data: [290, 520, 570, 480],
            label: name('Shops', 'Harbor and Old town shops'),
          },
        ]}
        xAxis={[{ data: ['Q1', 'Q2', 'Q3', 'Q4'] }]}
        height={260}
      />
    </div>
  );
}
