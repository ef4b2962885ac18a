import {
  ScatterChart,
  type ScatterMarkerProps,
} from '@mui/x-charts/ScatterChart';
import { formatUsd } from '../../_data/format';
import { products } from '../../_data/products';

const data = products.map(({ price, rating }) => ({ x: price, y: rating }));

function Bubble({ x, y, color, dataIndex }: ScatterMarkerProps) {
  const stock = products[dataIndex]?.stock ?? 0;
  const radius = Math.max(2, 1.7 * Math.sqrt(stock));
  return (
    <circle
      cx={x}
      cy={y}
      r={radius}
      fill={color}
      fillOpacity={0.4}
      stroke={color}
    />
  );
}

export default function StockBubbles() {
  return (
    <div style={{ width: '100%' }}>
      <ScatterChart
        aria-label="Rating against price, sized by stock"
        series={[
          {
            data,
            valueFormatter: (_point, { dataIndex }) =>
              `${products[dataIndex]?.stock} in stock`,
          },
        ]}
        xAxis={[
          { label: 'Price', min: 0, max: 400, valueFormatter: formatUsd },
        ]}
        yAxis={[{ label: 'Rating', min: 4, max: 5 }]}
        slots={{ marker: Bubble }}
        height={300}
      />
    </div>
  );
}
