import * as React from 'react';
import ListItemText from '@mui/material/ListItemText';
import MenuItem from '@mui/material/MenuItem';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import {
  DataGridPro,
  type GridListViewColDef,
  type GridSortModel,
} from '@mui/x-data-grid-pro';
import { formatUsd } from '../../_data/format';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

const sorts: Record<string, GridSortModel> = {
  Name: [{ field: 'name', sort: 'asc' }],
  'Lowest price': [{ field: 'price', sort: 'asc' }],
  'Most in stock': [{ field: 'stock', sort: 'desc' }],
};

const listColumn: GridListViewColDef = {
  field: 'summary',
  display: 'flex',
  renderCell: ({ row }) => (
    <ListItemText
      primary={row.name}
      secondary={`${formatUsd(row.price)} · ${row.stock} in stock`}
    />
  ),
};

export default function SortableList() {
  const [sort, setSort] = React.useState('Lowest price');

  return (
    <Stack
      spacing={1}
      sx={{ height: 380, width: '100%', maxWidth: 360, mx: 'auto', pt: 1 }}
    >
      <TextField
        select
        label="Sort by"
        size="small"
        value={sort}
        onChange={(event) => setSort(event.target.value)}
      >
        {Object.keys(sorts).map((name) => (
          <MenuItem key={name} value={name}>
            {name}
          </MenuItem>
        ))}
      </TextField>
      <DataGridPro
        aria-label="Products"
        rows={products}
        columns={productColumns}
        listView
        listViewColumn={listColumn}
        sortModel={sorts[sort]}
        rowHeight={64}
        hideFooter
      />
    </Stack>
  );
}
