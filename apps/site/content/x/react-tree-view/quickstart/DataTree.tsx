import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files } from '../../_data/files';

export default function DataTree() {
  return (
    <div style={{ height: 260, width: 280, overflow: 'auto' }}>
      <RichTreeView
        aria-label="Shared drive"
        items={files}
        defaultExpandedItems={['Catalog']}
      />
    </div>
  );
}
