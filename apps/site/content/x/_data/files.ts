// The shared drive of a fictional shop. An id is the item's path.

export interface FileItem {
  id: string;
  label: string;
  /** In kilobytes. A folder's size is that of everything in it. */
  size: number;
  /** Only a folder has children. */
  children?: FileItem[];
}

interface Folder {
  [name: string]: Folder | number;
}

function toItems(folder: Folder, parent = ''): FileItem[] {
  return Object.entries(folder).map(([label, content]) => {
    const id = parent + label;
    if (typeof content === 'number') return { id, label, size: content };

    const children = toItems(content, `${id}/`);
    const size = children.reduce((sum, child) => sum + child.size, 0);
    return { id, label, size, children };
  });
}

export const files = toItems({
  Catalog: {
    Photos: { 'tent.jpg': 2840, 'paddle.jpg': 1960, 'shell.jpg': 2210 },
    'summer.pdf': 5120,
    'prices.csv': 640,
  },
  Finance: { 'budget.csv': 410, 'audit.pdf': 3380 },
  Stores: { 'floor-plan.pdf': 1730, 'window.jpg': 2560 },
  'handbook.pdf': 980,
});

/** Every file and folder, each after its parent. */
export function flattenFiles(items = files): FileItem[] {
  return items.flatMap((item) => [item, ...flattenFiles(item.children ?? [])]);
}
