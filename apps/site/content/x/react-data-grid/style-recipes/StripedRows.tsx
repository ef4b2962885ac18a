import { alpha } from '@mui/material/styles';
import { DataGrid } from '@mui/x-data-grid';
import { orders } from '../../_data/orders';
import { orderColumns } from '../sampleColumns';

export default function StripedRows() {
  return (
    <div style={{ height: 360, width: '100%' }}>
      <DataGrid
        aria-label="Orders"
        rows={orders}
        columns={orderColumns}
        rowHeight={40}
        getRowClassName={({ indexRelativeToCurrentPage: index }) =>
          index % 2 ? 'stripe' : ''
        }
        sx={({ palette }) => ({
          '& .stripe:not(:hover, .Mui-selected)': {
            bgcolor: alpha(palette.text.primary, 0.06),
          },
        })}
      />
    </div>
  );
}
