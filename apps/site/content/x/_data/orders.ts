// Orders of a fictional shop, by fictional customers.
import { products } from './products';
import { createRandom } from './random';

export const statuses = [
  'Pending',
  'Shipped',
  'Delivered',
  'Refunded',
] as const;

const firstNames = 'Ada Bruno Chen Dara Emil Farah Hugo Ines Noor Yuki'.split(
  ' ',
);
const lastNames = 'Alves Brook Costa Dahl Ito Khan Moreau Park Weiss'.split(
  ' ',
);
const countries = 'Brazil Canada France Germany Japan Norway'.split(' ');

export type Order = ReturnType<typeof createOrders>[number];

/** Any number of orders, newest first, over the 90 days to June 30, 2025. */
export function createOrders(count: number, seed = 7800) {
  const random = createRandom(seed);

  return Array.from({ length: count }, (_, index) => {
    const product = random.pick(products);
    const quantity = random.int(1, 4);
    const daysAgo = Math.floor((index / count) * 90);

    return {
      id: 1000 + count - index,
      customer: `${random.pick(firstNames)} ${random.pick(lastNames)}`,
      country: random.pick(countries),
      product: product.name,
      category: product.category,
      quantity,
      total: quantity * product.price,
      placedAt: new Date(2025, 5, 30 - daysAgo),
      status: pickStatus(daysAgo, random.next()),
    };
  });
}

function pickStatus(
  daysAgo: number,
  chance: number,
): (typeof statuses)[number] {
  if (chance < 0.08) return 'Refunded';
  if (daysAgo > 10 || chance < 0.4) return 'Delivered';
  return chance < 0.75 ? 'Shipped' : 'Pending';
}

export const orders = createOrders(240);
