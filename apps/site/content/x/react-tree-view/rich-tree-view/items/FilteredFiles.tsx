import * as React from 'react';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files, flattenFiles, type FileItem } from '../../../_data/files';

const folders = flattenFiles().flatMap((item) =>
  item.children ? item.id : [],
);

function filter(items: FileItem[], query: string): FileItem[] {
  return items.flatMap((item) => {
    if (item.label.toLowerCase().includes(query)) return item;
    const children = filter(item.children ?? [], query);
    return children.length > 0 ? { ...item, children } : [];
  });
}

export default function FilteredFiles() {
  const [query, setQuery] = React.useState('csv');
  const items = React.useMemo(
    () => filter(files, query.toLowerCase()),
    [query],
  );

  return (
    <Stack spacing={1} sx={{ width: 280 }}>
      <TextField
        label="Filter"
        size="small"
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      <RichTreeView
        aria-label="Matching files"
        items={items}
        defaultExpandedItems={folders}
        sx={{ height: 200, overflow: 'auto' }}
      />
    </Stack>
  );
}
