import { RadarChart } from '@mui/x-charts/RadarChart';

const metrics = [
  { name: 'Visitors', max: 5000 },
  { name: 'Orders', max: 800 },
  { name: 'Rating', min: 3, max: 5 },
  { name: 'Margin', max: 50 },
  { name: 'Range', max: 400 },
];

export default function StoreProfile() {
  return (
    <div style={{ width: '100%' }}>
      <RadarChart
        aria-label="Two stores on five measures"
        radar={{ metrics }}
        series={[
          { label: 'Harbor', data: [4400, 520, 4.2, 31, 360] },
          { label: 'Old town', data: [2600, 610, 4.8, 44, 190] },
        ]}
        shape="circular"
        divisions={4}
        stripeColor={null}
        height={300}
      />
    </div>
  );
}
