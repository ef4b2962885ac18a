import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files, type FileItem } from '../../../_data/files';

const isFile = (item: FileItem) => !item.children;
const slotProps = {
  item: { slotProps: { labelInput: { 'aria-label': 'File name' } } },
};

export default function RenameFiles() {
  return (
    <RichTreeView
      aria-label="Shared drive"
      items={files}
      isItemEditable={isFile}
      defaultExpandedItems={['Finance']}
      slotProps={slotProps}
      sx={{ width: 280, height: 200, overflow: 'auto' }}
    />
  );
}
