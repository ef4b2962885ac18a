import { ScatterChart } from '@mui/x-charts/ScatterChart';
import { formatUsd } from '../../_data/format';
import { categories, products } from '../../_data/products';

const series = categories.map((category) => ({
  label: category,
  markerSize: 6,
  data: products
    .filter((product) => product.category === category)
    .map(({ id, price, rating }) => ({ id, x: price, y: rating })),
}));

export default function PriceAndRating() {
  return (
    <div style={{ width: '100%' }}>
      <ScatterChart
        aria-label="Product rating against price"
        series={series}
        xAxis={[
          { label: 'Price', min: 0, max: 400, valueFormatter: formatUsd },
        ]}
        yAxis={[{ label: 'Rating', min: 4, max: 5 }]}
        grid={{ horizontal: true, vertical: true }}
        height={300}
      />
    </div>
  );
}
