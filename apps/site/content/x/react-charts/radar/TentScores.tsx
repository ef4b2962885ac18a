import { RadarChart } from '@mui/x-charts/RadarChart';

export default function TentScores() {
  return (
    <div style={{ width: '100%' }}>
      <RadarChart
        aria-label="Review scores of two tents"
        radar={{
          max: 10,
          metrics: ['Space', 'Weight', 'Setup', 'Value', 'Rain'],
        }}
        series={[
          { label: 'Ridge', data: [9, 5, 7, 6, 9], fillArea: true },
          { label: 'Bivvy', data: [4, 10, 9, 8, 6], fillArea: true },
        ]}
        height={300}
      />
    </div>
  );
}
