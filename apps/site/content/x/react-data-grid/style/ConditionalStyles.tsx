import { alpha } from '@mui/material/styles';
import { DataGrid } from '@mui/x-data-grid';
import { orders } from '../../_data/orders';
import { orderColumns } from '../sampleColumns';

export default function ConditionalStyles() {
  return (
    <div style={{ height: 400, width: '100%' }}>
      <DataGrid
        aria-label="Orders"
        rows={orders}
        columns={orderColumns}
        rowHeight={36}
        getRowClassName={({ row }) =>
          row.status === 'Refunded' ? 'refunded' : ''
        }
        getCellClassName={({ field, row }) =>
          field === 'total' && row.total >= 400 ? 'large' : ''
        }
        sx={(theme) => ({
          '& .refunded': {
            color: 'text.secondary',
            textDecoration: 'line-through',
          },
          '& .large': {
            fontWeight: 700,
            bgcolor: alpha(theme.palette.success.main, 0.16),
          },
        })}
      />
    </div>
  );
}
