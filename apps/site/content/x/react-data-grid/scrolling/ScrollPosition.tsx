import * as React from 'react';
import Button from '@mui/material/Button';
import {
  DataGrid,
  GridFooterContainer,
  useGridApiContext,
  useGridEvent,
} from '@mui/x-data-grid';
import { createOrders } from '../../_data/orders';
import { orderColumns } from '../sampleColumns';

const rows = createOrders(100);
const start = { top: 520, left: 0 };

function PositionFooter() {
  const apiRef = useGridApiContext();
  const [top, setTop] = React.useState(start.top);
  useGridEvent(apiRef, 'scrollPositionChange', (position) =>
    setTop(Math.round(position.top)),
  );

  return (
    <GridFooterContainer sx={{ px: 1.5 }}>
      <span>{top} px from the top</span>
      <Button onClick={() => apiRef.current.scroll({ top: 0 })}>
        Back to top
      </Button>
    </GridFooterContainer>
  );
}

export default function ScrollPosition() {
  return (
    <div style={{ height: 370, width: '100%' }}>
      <DataGrid
        aria-label="Orders"
        rows={rows}
        columns={orderColumns}
        initialState={{ scroll: start }}
        slots={{ footer: PositionFooter }}
      />
    </div>
  );
}
