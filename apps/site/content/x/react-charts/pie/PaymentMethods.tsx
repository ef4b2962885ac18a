import { PieChart, pieArcLabelClasses } from '@mui/x-charts/PieChart';

const data = [
  { label: 'Card', value: 54, color: '#4f46e5' },
  { label: 'Wallet', value: 28, color: '#0f766e' },
  { label: 'Invoice', value: 15, color: '#b45309' },
  { label: 'Voucher', value: 3, color: '#be123c' },
];

export default function PaymentMethods() {
  return (
    <div style={{ width: '100%' }}>
      <PieChart
        aria-label="Orders by payment method"
        series={[
          {
            data,
            valueFormatter: ({ value }) => `${value}%`,
            arcLabel: 'formattedValue',
            arcLabelMinAngle: 20,
            arcLabelRadius: '65%',
          },
        ]}
        height={240}
        sx={{ [`& .${pieArcLabelClasses.root}`]: { fill: '#fff' } }}
      />
    </div>
  );
}
