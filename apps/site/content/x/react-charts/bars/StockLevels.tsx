import { BarChart } from '@mui/x-charts/BarChart';
import { products } from '../../_data/products';

const rows = products.slice(0, 6).sort((a, b) => b.stock - a.stock);

export default function StockLevels() {
  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="Units in stock by product"
        layout="horizontal"
        dataset={rows.map(({ name, stock }) => ({ name, stock }))}
        series={[{ dataKey: 'stock', label: 'In stock', color: '#4f46e5' }]}
        yAxis={[{ dataKey: 'name', width: 100 }]}
        barLabel={({ value }, { bar }) => (bar.width < 28 ? null : `${value}`)}
        hideLegend
        height={280}
        sx={{ '& .MuiBarLabel-root': { fill: '#fff' } }}
      />
    </div>
  );
}
