import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files } from '../../../_data/files';

const changed = ['Catalog/prices.csv', 'handbook.pdf'];

export default function ChangedFiles() {
  return (
    <RichTreeView
      aria-label="Shared drive"
      items={files}
      defaultExpandedItems={['Catalog']}
      slotProps={{
        item: ({ itemId, label }) =>
          changed.includes(itemId)
            ? { label: `${label} (changed)`, sx: { color: 'secondary.main' } }
            : {},
      }}
      sx={{ width: 280, height: 230, overflow: 'auto' }}
    />
  );
}
