import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files } from '../../../../_data/files';
import './styles.css';

export default function StyledTree() {
  return (
    <div style={{ height: 260, width: 280, overflow: 'auto' }}>
      <RichTreeView
        aria-label="Styled shared drive"
        items={files}
        defaultExpandedItems={['Catalog']}
        defaultSelectedItems="Catalog/summer.pdf"
        itemChildrenIndentation={0}
        className="drive-tree"
      />
    </div>
  );
}
