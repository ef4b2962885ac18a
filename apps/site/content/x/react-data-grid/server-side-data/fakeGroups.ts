// The grouping and aggregation of the fake server. Nothing leaves the page.
import type {
  GridAggregationModel,
  GridGetRowsParams,
} from '@mui/x-data-grid-premium';
import type { Order } from '../../_data/orders';
import { findOrders, latency } from './fakeServer';

const text = (order: Order, field: string) =>
  String(order[field as keyof Order]);

function aggregate(orders: Order[], model: GridAggregationModel = {}) {
  const results: Record<string, number> = {};
  if (orders.length === 0) return results;

  for (const [field, name] of Object.entries(model)) {
    const values = orders.map((order) => Number(text(order, field)));
    const sum = values.reduce((total, value) => total + value, 0);
    if (name === 'sum') results[field] = sum;
    if (name === 'avg') results[field] = sum / values.length;
    if (name === 'max') results[field] = Math.max(...values);
  }
  return results;
}

/** One level of the hierarchy: the groups under `groupKeys`, or their orders. */
export async function fetchLevel(params: GridGetRowsParams) {
  await latency();
  const { groupFields = [], groupKeys = [], aggregationModel } = params;

  const all = findOrders(params);
  const inside = all.filter((order) =>
    groupFields
      .slice(0, groupKeys.length)
      .every((field, depth) => text(order, field) === groupKeys[depth]),
  );

  const field = groupFields[groupKeys.length];
  const level = field
    ? [...new Set(inside.map((order) => text(order, field)))].map((key) => {
        const members = inside.filter((order) => text(order, field) === key);
        return {
          id: JSON.stringify([...groupKeys, key]),
          [field]: key,
          groupKey: key,
          childCount: members.length,
          aggregates: aggregate(members, aggregationModel),
        };
      })
    : inside;

  // Only the top level is paged, so every answer carries its count.
  const [topField] = groupFields;
  const topLevel = new Set(
    all.map((order) => (topField ? text(order, topField) : order.id)),
  );
  const paged = groupKeys.length === 0;
  return {
    rows: paged ? level.slice(Number(params.start), params.end + 1) : level,
    rowCount: topLevel.size,
    aggregateRow: { aggregates: aggregate(all, aggregationModel) },
  };
}
