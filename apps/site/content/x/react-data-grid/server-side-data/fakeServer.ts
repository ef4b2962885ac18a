// A fake server. It runs in the page and sends no requests: it waits a moment,
// then answers from an array. In your app, replace each call with a `fetch`.
import type { GridFilterItem, GridGetRowsParams } from '@mui/x-data-grid';
import { createOrders, type Order } from '../../_data/orders';

const table = createOrders(2000);

export const latency = () => new Promise((resolve) => setTimeout(resolve, 400));

const read = (order: Order, field: string) => order[field as keyof Order];
const lower = (value: unknown) => String(value).toLowerCase();

function matches(order: Order, { field, operator, value }: GridFilterItem) {
  if (value == null || value === '') return true;
  const cell = read(order, field);
  if (operator === 'contains') return lower(cell).includes(lower(value));
  if (operator === '>') return Number(cell) > Number(value);
  if (operator === '<') return Number(cell) < Number(value);
  throw new Error(`The fake server has no "${operator}" operator.`);
}

/** Every order that passes the request's filters, in the request's order. */
export function findOrders(
  { filterModel, sortModel }: GridGetRowsParams,
  source = table,
) {
  const { items, logicOperator, quickFilterValues = [] } = filterModel;
  const combine = logicOperator === 'or' && items.length ? 'some' : 'every';

  return source
    .filter((order) => items[combine]((item) => matches(order, item)))
    .filter(({ customer, country, product, status }) => {
      const text = lower([customer, country, product, status]);
      return quickFilterValues.every((word) => text.includes(lower(word)));
    })
    .sort((a, b) => {
      for (const { field, sort } of sortModel) {
        const [x, y] = [read(a, field), read(b, field)];
        if (sort && x !== y)
          return (x > y ? 1 : -1) * (sort === 'asc' ? 1 : -1);
      }
      return 0;
    });
}

/** One range of the matching orders. The grid's `end` is inclusive. */
export async function fetchOrders(params: GridGetRowsParams, source = table) {
  await latency();
  const found = findOrders(params, source);
  return {
    rows: found.slice(Number(params.start), params.end + 1),
    rowCount: found.length,
  };
}
