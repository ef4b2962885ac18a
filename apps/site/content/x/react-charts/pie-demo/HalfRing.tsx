import { PieChart } from '@mui/x-charts/PieChart';

const data = [
  { label: 'On time', value: 182, color: '#0d9488' },
  { label: 'Late', value: 41, color: '#d97706' },
  { label: 'Lost', value: 6, color: '#e11d48' },
];

export default function HalfRing() {
  return (
    <div style={{ width: '100%' }}>
      <PieChart
        aria-label="Parcels by outcome"
        series={[
          {
            data,
            startAngle: -90,
            endAngle: 90,
            cy: '80%',
            innerRadius: 70,
            outerRadius: 115,
            paddingAngle: 1,
          },
        ]}
        slotProps={{
          legend: {
            direction: 'horizontal',
            position: { vertical: 'bottom', horizontal: 'center' },
          },
        }}
        height={180}
      />
    </div>
  );
}
