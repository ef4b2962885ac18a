// A fake file server. It runs in the page and sends no requests.
import { files } from '../../../_data/files';

export async function listFolder(path: string[]) {
  await new Promise((resolve) => setTimeout(resolve, 400));

  const items = path.reduce(
    (level, name) => level.find(({ label }) => label === name)?.children ?? [],
    files,
  );
  const rows = items.map(({ children = [], ...item }) => ({
    ...item,
    childCount: children.length,
  }));
  return { rows, rowCount: files.length };
}
