import { getKey } from './parse-route.js';
import { isWithin } from './paths.js';

interface ProductRule {
  root: string;
  paths?: string[];
  category?: string;
}

/** The item with the longest prefix that holds the path. */
function findClosest<Item>(
  path: string,
  items: Item[],
  getPrefixes: (item: Item) => string[],
): Item | undefined {
  const key = getKey(path);
  return items
    .flatMap((item) => getPrefixes(item).map((prefix) => ({ item, prefix: getKey(prefix) })))
    .filter(({ prefix }) => isWithin(key, prefix))
    .sort((a, b) => b.prefix.length - a.prefix.length)[0]?.item;
}

/** The product that a path belongs to, and its category. A path can have a category alone. */
export function matchProduct<Product extends ProductRule>(
  path: string,
  products: Product[],
  categories: { id: string; path: string }[],
): { product?: Product; categoryId?: string } {
  const product = findClosest(path, products, ({ root, paths = [] }) => [root, ...paths]);
  const category = findClosest(path, categories, (item) => [item.path]);
  return { product, categoryId: product?.category ?? category?.id };
}
