import * as React from 'react';
import Stack from '@mui/material/Stack';
import ToggleButton from '@mui/material/ToggleButton';
import Typography from '@mui/material/Typography';
import { DataGridPro, type GridRowParams } from '@mui/x-data-grid-pro';
import { formatUsd } from '../../../_data/format';
import { createColumns } from './columns';
import { Locations } from './Locations';
import { initialItems, needsReorder, type Item } from './stock';

const views = {
  Products: () => true,
  'To reorder': needsReorder,
  Ordered: (item: Item) => item.onOrder > 0,
};
type View = keyof typeof views;

const getDetail = ({ row }: GridRowParams<Item>) => <Locations item={row} />;
const getDetailHeight = () => 'auto' as const;

export default function InventoryDashboard() {
  const [items, setItems] = React.useState(initialItems);
  const [view, setView] = React.useState<View>('Products');

  const save = React.useCallback((changed: Item) => {
    setItems((all) =>
      all.map((item) => (item.id === changed.id ? changed : item)),
    );
    return changed;
  }, []);

  const columns = React.useMemo(() => createColumns(save), [save]);
  const rows = React.useMemo(() => items.filter(views[view]), [items, view]);
  const value = rows.reduce((sum, { price, stock }) => sum + price * stock, 0);

  return (
    <Stack spacing={1.5} sx={{ height: 620, width: '100%' }}>
      <Stack direction="row" spacing={1.5} role="group" aria-label="Show">
        {(Object.keys(views) as View[]).map((name) => (
          <ToggleButton
            key={name}
            value={name}
            selected={name === view}
            onChange={() => setView(name)}
            sx={{
              flex: 1,
              flexDirection: 'column',
              alignItems: 'start',
              textTransform: 'none',
            }}
          >
            {name}{' '}
            <Typography component="span" variant="h5" color="textPrimary">
              {items.filter(views[name]).length}
            </Typography>
          </ToggleButton>
        ))}
      </Stack>
      <DataGridPro
        label={`${formatUsd(value)} in stock`}
        rows={rows}
        columns={columns}
        processRowUpdate={save}
        getDetailPanelContent={getDetail}
        getDetailPanelHeight={getDetailHeight}
        localeText={{ noRowsLabel: 'No products in this list' }}
        rowHeight={56}
        rowSelection={false}
        showToolbar
        hideFooter
        sx={{ '& .MuiDataGrid-detailPanel': { overflow: 'visible' } }}
      />
    </Stack>
  );
}
