import { BarChart } from '@mui/x-charts/BarChart';
import { products } from '../../_data/products';

const rows = products.slice(0, 5);

export default function StockWarnings() {
  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="Units in stock: red below 10, amber below 50"
        layout="horizontal"
        series={[{ data: rows.map((row) => row.stock) }]}
        yAxis={[{ data: rows.map((row) => row.name), width: 100 }]}
        xAxis={[
          {
            colorMap: {
              type: 'piecewise',
              thresholds: [10, 50],
              colors: ['#e11d48', '#d97706', '#0d9488'],
            },
          },
        ]}
        height={240}
      />
    </div>
  );
}
