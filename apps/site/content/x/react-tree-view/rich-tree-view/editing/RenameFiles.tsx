import { useTreeViewApiRef } from '@mui/x-tree-view/hooks';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files, type FileItem } from '../../../_data/files';
import { nameInput } from './nameInput';

const isFile = (item: FileItem) => !item.children;

export default function RenameFiles() {
  const apiRef = useTreeViewApiRef();

  return (
    <RichTreeView
      aria-label="Shared drive"
      apiRef={apiRef}
      items={files}
      isItemEditable={isFile}
      defaultExpandedItems={['Finance']}
      slotProps={nameInput(apiRef, 'File name')}
      sx={{ width: 280, height: 200, overflow: 'auto' }}
    />
  );
}
