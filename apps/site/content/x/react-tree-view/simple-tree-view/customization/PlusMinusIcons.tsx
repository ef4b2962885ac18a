import { createSvgIcon } from '@mui/material/utils';
import { SimpleTreeView } from '@mui/x-tree-view/SimpleTreeView';
import { TreeItem } from '@mui/x-tree-view/TreeItem';

const PlusIcon = createSvgIcon(
  <path d="M11 5h2v6h6v2h-6v6h-2v-6H5v-2h6z" />,
  'Plus',
);
const MinusIcon = createSvgIcon(<path d="M5 11h14v2H5z" />, 'Minus');
const DotIcon = createSvgIcon(<circle cx="12" cy="12" r="2.5" />, 'Dot');
const FlagIcon = createSvgIcon(<path d="M6 3h13l-3 5 3 5H8v8H6z" />, 'Flag');

export default function PlusMinusIcons() {
  return (
    <SimpleTreeView
      aria-label="Packing list"
      defaultExpandedItems={['shelter']}
      slots={{
        expandIcon: PlusIcon,
        collapseIcon: MinusIcon,
        endIcon: DotIcon,
      }}
      sx={{ width: 260, minHeight: 200 }}
    >
      <TreeItem itemId="shelter" label="Shelter">
        <TreeItem itemId="tent" label="Tent" />
        <TreeItem itemId="stakes" label="Stakes" slots={{ icon: FlagIcon }} />
        <TreeItem itemId="quilt" label="Quilt" />
      </TreeItem>
      <TreeItem itemId="kitchen" label="Kitchen">
        <TreeItem itemId="stove" label="Stove" />
      </TreeItem>
    </SimpleTreeView>
  );
}
