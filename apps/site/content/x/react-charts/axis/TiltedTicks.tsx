import { BarChart } from '@mui/x-charts/BarChart';
import { ChartsReferenceLine } from '@mui/x-charts/ChartsReferenceLine';
import { formatUsd } from '../../_data/format';
import { products } from '../../_data/products';

export default function TiltedTicks() {
  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="Price of each product"
        series={[
          {
            data: products.map((product) => product.price),
            valueFormatter: formatUsd,
          },
        ]}
        xAxis={[
          {
            data: products.map((product) => product.name),
            height: 90,
            tickLabelInterval: () => true,
            tickLabelStyle: { angle: -55, fontSize: 11 },
          },
        ]}
        yAxis={[
          {
            tickInterval: [0, 100, 200, 300],
            valueFormatter: formatUsd,
            width: 52,
          },
        ]}
        height={320}
      >
        <ChartsReferenceLine
          y={250}
          label="Free delivery"
          labelAlign="end"
          lineStyle={{ strokeDasharray: '4 4' }}
        />
      </BarChart>
    </div>
  );
}
