import Button from '@mui/material/Button';
import { LineChartPro } from '@mui/x-charts-pro/LineChartPro';
import { useChartProApiRef } from '@mui/x-charts-pro/hooks';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { monthlySales } from '../../_data/sales';

export default function ExportButtons() {
  const apiRef = useChartProApiRef<'line'>();

  return (
    <div style={{ position: 'relative', width: '100%' }}>
      <Button
        onClick={() => apiRef.current?.exportAsImage({ fileName: 'costs' })}
      >
        Save as PNG
      </Button>
      <Button onClick={() => apiRef.current?.exportAsPrint()}>Print</Button>
      <LineChartPro
        apiRef={apiRef}
        aria-label="Costs by month"
        dataset={monthlySales}
        series={[
          { dataKey: 'costs', label: 'Costs', valueFormatter: formatUsd },
        ]}
        xAxis={[{ dataKey: 'month', scaleType: 'point' }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 56 }]}
        height={240}
      />
    </div>
  );
}
