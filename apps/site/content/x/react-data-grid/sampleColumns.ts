// Columns for the demos whose subject is not the columns.
import type { GridColDef } from '@mui/x-data-grid';
import { formatUsd } from '../_data/format';

const text = { flex: 1, minWidth: 130 };
const number = { type: 'number', width: 120 } as const;
const money = { ...number, valueFormatter: formatUsd };

export const orderColumns: GridColDef[] = [
  { field: 'customer', headerName: 'Customer', ...text },
  { field: 'country', headerName: 'Country', width: 120 },
  { field: 'product', headerName: 'Product', ...text },
  { field: 'status', headerName: 'Status', width: 120 },
  { field: 'total', headerName: 'Total', ...money },
];

export const productColumns: GridColDef[] = [
  { field: 'name', headerName: 'Product', ...text },
  { field: 'category', headerName: 'Category', ...text },
  { field: 'price', headerName: 'Price', ...money },
  { field: 'stock', headerName: 'In stock', ...number, width: 130 },
];
