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

function PositionFooter() {
  const apiRef = useGridApiContext();
  const [top, setTop] = React.useState(0);
  const mark = React.useRef({ top: 0, left: 0 });
  useGridEvent(apiRef, 'scrollPositionChange', (position) =>
    setTop(Math.round(position.top)),
  );

  function remember() {
    mark.current = apiRef.current.getScrollPosition();
  }

  return (
    <GridFooterContainer sx={{ px: 1.5 }}>
      <span style={{ flex: 1 }}>{top} px down</span>
      <Button onClick={remember}>Mark</Button>
      <Button onClick={() => apiRef.current.scroll(mark.current)}>
        Return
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

        slots={{ footer: PositionFooter }}
      />
    </div>
  );
}
