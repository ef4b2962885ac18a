import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files, type FileItem } from '../../../_data/files';

const isTooLarge = (item: FileItem) => !item.children && item.size > 2500;

export default function AttachableFiles() {
  return (
    <RichTreeView
      aria-label="Attach a file"
      items={files}
      isItemDisabled={isTooLarge}
      defaultExpandedItems={['Finance', 'Stores']}
      sx={{ width: 280, height: 264, overflow: 'auto' }}
    />
  );
}
