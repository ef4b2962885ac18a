import {
  getGridNumericOperators,
  getGridStringOperators,
  type GridColDef,
} from '@mui/x-data-grid';
import { orderColumns } from '../sampleColumns';

// Offer only the operators that the server understands.
const operators = {
  text: getGridStringOperators().filter(({ value }) => value === 'contains'),
  number: getGridNumericOperators().filter(
    ({ value }) => value === '>' || value === '<',
  ),
};

export const columns: GridColDef[] = orderColumns.map((column) => ({
  ...column,
  filterOperators: column.type === 'number' ? operators.number : operators.text,
}));
