import { BarChart } from '@mui/x-charts/BarChart';

const percent = (value: number | null) => `${Math.abs(value ?? 0)}%`;

const answers = [
  { label: 'Unhappy', data: [-8, -17, -26, -34], color: '#d97706' },
  { label: 'Happy', data: [81, 66, 52, 41], color: '#6366f1' },
];

export default function SurveyAnswers() {
  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="Customer satisfaction by topic"
        layout="horizontal"
        series={answers.map((answer) => ({
          ...answer,
          stack: 'answers',
          valueFormatter: percent,
        }))}
        xAxis={[{ valueFormatter: percent }]}
        yAxis={[
          { data: ['Quality', 'Delivery', 'Price', 'Returns'], width: 70 },
        ]}
        height={240}
      />
    </div>
  );
}
