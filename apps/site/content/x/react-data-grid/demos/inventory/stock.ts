import { products, type Product } from '../../../_data/products';

export interface Item extends Product {
  /** At or below this, it is time to reorder. */
  minimum: number;
  onOrder: number;
}

export const initialItems: Item[] = products.map((product) => ({
  ...product,
  minimum: product.price < 100 ? 40 : 20,
  onOrder: 0,
}));

export const tones = {
  'In stock': 'success',
  Low: 'warning',
  'Sold out': 'error',
  Ordered: 'info',
} as const;

export function statusOf({
  stock,
  minimum,
  onOrder,
}: Item): keyof typeof tones {
  if (onOrder > 0) return 'Ordered';
  if (stock === 0) return 'Sold out';
  return stock <= minimum ? 'Low' : 'In stock';
}

export const needsReorder = (item: Item) =>
  item.onOrder === 0 && item.stock <= item.minimum;

/** Orders enough to reach three times the minimum. */
export const reorder = (item: Item): Item => ({
  ...item,
  onOrder: item.minimum * 3 - item.stock,
});

export function locationsOf({ stock }: Item) {
  const harbor = Math.floor(stock / 4);
  const oldTown = Math.floor(stock / 6);
  return [
    { name: 'Warehouse', units: stock - harbor - oldTown },
    { name: 'Harbor store', units: harbor },
    { name: 'Old Town store', units: oldTown },
  ];
}
