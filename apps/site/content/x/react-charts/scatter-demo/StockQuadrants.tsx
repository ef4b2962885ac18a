import { ScatterChart } from '@mui/x-charts/ScatterChart';
import { ChartsReferenceLine } from '@mui/x-charts/ChartsReferenceLine';
import { formatUsd } from '../../_data/format';
import { products } from '../../_data/products';

const data = products.map(({ price, stock }) => ({ x: price, y: stock }));
const lineStyle = { strokeDasharray: '4 4', opacity: 0.6 };

export default function StockQuadrants() {
  return (
    <div style={{ width: '100%' }}>
      <ScatterChart
        aria-label="Stock against price"
        series={[
          {
            data,
            markerSize: 6,
            valueFormatter: (point, { dataIndex }) =>
              `${products[dataIndex]?.name}: ${point?.y} left`,
          },
        ]}
        xAxis={[
          { label: 'Price', min: 0, max: 400, valueFormatter: formatUsd },
        ]}
        yAxis={[{ label: 'In stock', min: -10, max: 230 }]}
        height={300}
      >
        <ChartsReferenceLine
          x={150}
          label="Premium"
          labelAlign="start"
          lineStyle={lineStyle}
        />
        <ChartsReferenceLine
          y={60}
          label="Reorder"
          labelAlign="end"
          lineStyle={lineStyle}
        />
      </ScatterChart>
    </div>
  );
}
