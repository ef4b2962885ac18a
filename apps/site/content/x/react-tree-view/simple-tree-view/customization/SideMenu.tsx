import { styled } from '@mui/material/styles';
import { SimpleTreeView } from '@mui/x-tree-view/SimpleTreeView';
import { TreeItem, treeItemClasses } from '@mui/x-tree-view/TreeItem';

const Entry = styled(TreeItem)(({ theme }) => ({
  [`& > .${treeItemClasses.content}`]: {
    borderRadius: 99,
    '&[data-selected], &[data-selected]:hover, &[data-selected][data-focused]':
      {
        background: theme.palette.primary.main,
        color: theme.palette.primary.contrastText,
      },
    '&[data-focused]': { outline: `2px solid ${theme.palette.text.primary}` },
  },
}));

const Section = styled(TreeItem)({
  marginBottom: 8,
  [`& > .${treeItemClasses.content} .${treeItemClasses.label}`]: {
    fontSize: 12,
    fontWeight: 700,
    letterSpacing: 1,
    lineHeight: 2,
    textTransform: 'uppercase',
  },
});

export default function SideMenu() {
  return (
    <SimpleTreeView
      aria-label="Reports"
      defaultExpandedItems={['sales', 'stock']}
      defaultSelectedItems="revenue"
      sx={{ width: 260, minHeight: 210 }}
    >
      <Section itemId="sales" label="Sales">
        <Entry itemId="revenue" label="Revenue" />
        <Entry itemId="refunds" label="Refunds" />
      </Section>
      <Section itemId="stock" label="Stock">
        <Entry itemId="levels" label="Levels" />
        <Entry itemId="turnover" label="Turnover" />
      </Section>
    </SimpleTreeView>
  );
}
