import { PieChart, pieArcLabelClasses } from '@mui/x-charts/PieChart';

const countries = [
  { code: 'DE', name: 'Germany', value: 340, color: '#4f46e5' },
  { code: 'CA', name: 'Canada', value: 270, color: '#0f766e' },
  { code: 'JP', name: 'Japan', value: 190, color: '#b45309' },
];

const data = countries.map(({ code, name, value, color }) => ({
  value,
  color,
  label: (location: string) => (location === 'arc' ? code : name),
}));

export default function CountryCodes() {
  return (
    <div style={{ width: '100%' }}>
      <PieChart
        aria-label="Orders by country"
        series={[{ data, arcLabel: 'label' }]}
        height={220}
        sx={{ [`& .${pieArcLabelClasses.root}`]: { fill: '#fff' } }}
      />
    </div>
  );
}
