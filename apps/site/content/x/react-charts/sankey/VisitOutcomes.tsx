import { BarChart } from '@mui/x-charts/BarChart';

const outcomes = [
  { label: 'Bought', data: [420, 310, 90] },
  { label: 'Browsed', data: [1300, 520, 480] },
  { label: 'Left', data: [880, 170, 730] },
];

export default function VisitOutcomes() {
  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="What visitors from each source did"
        layout="horizontal"
        series={outcomes.map((outcome) => ({ ...outcome, stack: 'visits' }))}
        yAxis={[{ data: ['Search', 'Email', 'Social'], width: 64 }]}
        xAxis={[{ label: 'Visits' }]}
        height={240}
      />
    </div>
  );
}
