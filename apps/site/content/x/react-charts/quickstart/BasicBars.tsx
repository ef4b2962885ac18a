import { BarChart } from '@mui/x-charts/BarChart';

export default function BasicBars() {
  return (
    <div style={{ height: 300, width: '100%' }}>
      <BarChart
        aria-label="Tents and packs sold per quarter"
        xAxis={[{ data: ['Q1', 'Q2', 'Q3', 'Q4'] }]}
        series={[
          { label: 'Tents', data: [120, 340, 410, 150] },
          { label: 'Packs', data: [210, 290, 330, 260] },
        ]}
      />
    </div>
  );
}
