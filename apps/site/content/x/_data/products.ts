// The catalog of a fictional shop for outdoor gear.

export const categories = [
  'Camping',
  'Hiking',
  'Clothing',
  'Paddling',
] as const;

export interface Product {
  id: number;
  name: string;
  category: (typeof categories)[number];
  /** In US dollars. */
  price: number;
  stock: number;
  /** Out of 5. */
  rating: number;
}

// prettier-ignore
export const products: Product[] = [
  { id: 1, name: 'Ridge tent', category: 'Camping', price: 349, stock: 42, rating: 4.7 },
  { id: 2, name: 'Down quilt', category: 'Camping', price: 219, stock: 8, rating: 4.8 },
  { id: 3, name: 'Pocket stove', category: 'Camping', price: 59, stock: 130, rating: 4.5 },
  { id: 4, name: 'Trail pack', category: 'Hiking', price: 139, stock: 64, rating: 4.6 },
  { id: 5, name: 'Carbon poles', category: 'Hiking', price: 99, stock: 5, rating: 4.3 },
  { id: 6, name: 'Headlamp', category: 'Hiking', price: 45, stock: 212, rating: 4.4 },
  { id: 7, name: 'Rain shell', category: 'Clothing', price: 189, stock: 37, rating: 4.6 },
  { id: 8, name: 'Merino tee', category: 'Clothing', price: 65, stock: 158, rating: 4.2 },
  { id: 9, name: 'Fleece jacket', category: 'Clothing', price: 119, stock: 0, rating: 4.5 },
  { id: 10, name: 'Dry bag', category: 'Paddling', price: 29, stock: 96, rating: 4.1 },
  { id: 11, name: 'Touring paddle', category: 'Paddling', price: 159, stock: 19, rating: 4.7 },
  { id: 12, name: 'Life vest', category: 'Paddling', price: 109, stock: 51, rating: 4.9 },
];
