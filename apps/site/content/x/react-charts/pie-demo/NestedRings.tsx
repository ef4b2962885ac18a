import { PieChart } from '@mui/x-charts/PieChart';

const regions = [
  { label: 'Europe', value: 58, color: '#4f46e5' },
  { label: 'Americas', value: 42, color: '#0f766e' },
];

const countries = [
  { label: 'Germany', value: 34, color: '#818cf8' },
  { label: 'France', value: 24, color: '#a5b4fc' },
  { label: 'Canada', value: 27, color: '#14b8a6' },
  { label: 'Brazil', value: 15, color: '#5eead4' },
];

export default function NestedRings() {
  return (
    <div style={{ width: '100%' }}>
      <PieChart
        aria-label="Percentage of orders by region and country"
        series={[
          { data: regions, outerRadius: '60%' },
          { data: countries, innerRadius: '65%' },
        ]}
        height={260}
      />
    </div>
  );
}
