import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files } from '../../../../_data/files';

const classes = {
  itemGroupTransition: 'ms-4! border-s border-slate-400 ps-2!',
  itemContent: [
    'rounded-2xl! data-selected:bg-rose-100! data-selected:text-rose-800',
    'dark:data-selected:bg-rose-950! dark:data-selected:text-rose-200',
  ].join(' '),
};

export default function StyledTree() {
  return (
    <div style={{ height: 260, width: 280, overflow: 'auto' }}>
      <RichTreeView
        aria-label="Styled shared drive"
        items={files}
        defaultExpandedItems={['Catalog']}
        defaultSelectedItems="Catalog/summer.pdf"
        itemChildrenIndentation={0}
        classes={classes}
      />
    </div>
  );
}
