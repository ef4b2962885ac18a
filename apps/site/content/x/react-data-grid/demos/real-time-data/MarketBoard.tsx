import * as React from 'react';
import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import Stack from '@mui/material/Stack';
import useMediaQuery from '@mui/material/useMediaQuery';
import { DataGridPro, useGridApiRef } from '@mui/x-data-grid-pro';
import { columns } from './columns';
import { createMarket } from './market';

// The grid puts an apostrophe before "-1.25%", in case it is a formula. No cell
// here holds text from a user, so none needs it.
const slotProps = { toolbar: { csvOptions: { escapeFormulas: false } } };

export default function MarketBoard() {
  const apiRef = useGridApiRef();
  const [market] = React.useState(createMarket);
  const prefersStill = useMediaQuery('(prefers-reduced-motion: reduce)');
  const [choice, setChoice] = React.useState<boolean>();
  const live = choice ?? !prefersStill;

  React.useEffect(() => {
    if (!live) return undefined;
    return market.subscribe((quotes) => apiRef.current?.updateRows(quotes));
  }, [apiRef, market, live]);

  return (
    <Stack spacing={1.5} sx={{ height: 580, width: '100%' }}>
      <Stack
        direction="row"
        sx={{ alignItems: 'center', justifyContent: 'space-between' }}
      >
        <Chip
          size="small"
          color={live ? 'success' : 'default'}
          label={live ? 'Simulated feed: live' : 'Simulated feed: paused'}
        />
        <Button
          size="small"
          variant="outlined"
          onClick={() => setChoice(!live)}
        >
          {live ? 'Pause' : 'Resume'}
        </Button>
      </Stack>
      <DataGridPro
        label="Market"
        apiRef={apiRef}
        rows={market.opening}
        columns={columns}
        throttleRowsMs={400}
        rowHeight={56}
        rowSelection={false}
        showToolbar
        slotProps={slotProps}
        hideFooter
        sx={{ fontVariantNumeric: 'tabular-nums' }}
      />
    </Stack>
  );
}
