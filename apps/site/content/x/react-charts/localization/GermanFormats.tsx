import { BarChart } from '@mui/x-charts/BarChart';

const euros = new Intl.NumberFormat('de-DE', {
  style: 'currency',
  currency: 'EUR',
  maximumFractionDigits: 0,
});
const month = new Intl.DateTimeFormat('de-DE', { month: 'long' });
const formatEuros = (value: number | null) => euros.format(value ?? 0);

export default function GermanFormats() {
  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="Revenue, in German formats"
        series={[
          {
            data: [31700, 29300, 38600],
            label: 'Umsatz',
            valueFormatter: formatEuros,
          },
        ]}
        xAxis={[
          {
            data: [0, 1, 2].map((index) => new Date(2025, index)),
            valueFormatter: (date: Date) => month.format(date),
          },
        ]}
        yAxis={[{ valueFormatter: formatEuros, width: 72 }]}
        height={240}
      />
    </div>
  );
}
