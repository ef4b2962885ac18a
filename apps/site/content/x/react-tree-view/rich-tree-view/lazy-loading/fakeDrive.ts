// A fake server: it answers from sample data, after a delay.
import { files, flattenFiles } from '../../../_data/files';

export interface DriveEntry {
  id: string;
  label: string;
  childCount: number;
}

export async function listFolder(id?: string): Promise<DriveEntry[]> {
  await new Promise((resolve) => setTimeout(resolve, 600));
  const entries = id
    ? flattenFiles().find((item) => item.id === id)?.children
    : files;
  return (entries ?? []).map((entry) => ({
    id: entry.id,
    label: entry.label,
    childCount: entry.children?.length ?? 0,
  }));
}
