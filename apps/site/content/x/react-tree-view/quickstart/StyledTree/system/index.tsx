import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files } from '../../../../_data/files';

export default function StyledTree() {
  return (
    <div style={{ height: 260, width: 280, overflow: 'auto' }}>
      <RichTreeView
        aria-label="Styled shared drive"
        items={files}
        defaultExpandedItems={['Catalog']}
        defaultSelectedItems="Catalog/summer.pdf"
        itemChildrenIndentation={0}
        sx={(theme) => ({
          '& .MuiTreeItem-groupTransition': {
            marginInlineStart: 2,
            paddingInlineStart: 1,
            borderInlineStart: '1px solid #94a3b8',
          },
          '& .MuiTreeItem-content': { borderRadius: 4 },
          '& .MuiTreeItem-content[data-selected]': {
            color: '#9f1239',
            bgcolor: '#ffe4e6',
            ...theme.applyStyles('dark', {
              color: '#fecdd3',
              bgcolor: '#4c0519',
            }),
          },
        })}
      />
    </div>
  );
}
