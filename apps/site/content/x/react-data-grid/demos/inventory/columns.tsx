import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import ListItemText from '@mui/material/ListItemText';
import { alpha } from '@mui/material/styles';
import {
  GRID_DETAIL_PANEL_TOGGLE_COL_DEF,
  type GridColDef,
} from '@mui/x-data-grid-pro';
import { formatUsd } from '../../../_data/format';
import { needsReorder, reorder, statusOf, tones, type Item } from './stock';

export const createColumns = (
  save: (item: Item) => void,
): GridColDef<Item>[] => [
  {
    ...GRID_DETAIL_PANEL_TOGGLE_COL_DEF,
    // A heading for screen readers only.
    renderHeader: () => (
      <span style={{ position: 'absolute', clipPath: 'inset(50%)' }}>
        Locations
      </span>
    ),
  },
  {
    field: 'name',
    headerName: 'Product',
    flex: 1,
    minWidth: 130,
    display: 'flex',
    renderCell: ({ row }) => (
      <ListItemText
        primary={row.name}
        secondary={row.category}
        slotProps={{
          primary: { variant: 'subtitle2' },
          secondary: { variant: 'caption' },
        }}
      />
    ),
  },
  {
    field: 'status',
    headerName: 'Status',
    width: 110,
    type: 'singleSelect',
    valueOptions: Object.keys(tones),
    valueGetter: (_value, row) => statusOf(row),
    renderCell: ({ row, value }) => (
      <Chip
        size="small"
        label={value}
        sx={({ palette }) => ({
          bgcolor: alpha(palette[tones[statusOf(row)]].main, 0.22),
        })}
      />
    ),
  },
  {
    field: 'stock',
    headerName: 'In stock',
    type: 'number',
    editable: true,
    valueSetter: (stock, row) =>
      Number.isInteger(stock) && stock >= 0 ? { ...row, stock } : row,
  },
  {
    field: 'value',
    headerName: 'Value',
    type: 'number',
    valueGetter: (_value, row) => row.price * row.stock,
    valueFormatter: formatUsd,
  },
  {
    field: 'onOrder',
    headerName: 'On order',
    type: 'number',
    width: 120,
    renderCell: ({ row, tabIndex }) =>
      needsReorder(row) ? (
        <Button
          size="small"
          variant="outlined"
          tabIndex={tabIndex}
          aria-label={`Reorder ${row.name}`}
          onClick={() => save(reorder(row))}
        >
          Reorder
        </Button>
      ) : (
        row.onOrder || '–'
      ),
  },
];
