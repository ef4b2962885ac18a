import Avatar from '@mui/material/Avatar';
import Typography from '@mui/material/Typography';
import { useTreeItemModel } from '@mui/x-tree-view/hooks';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import {
  TreeItemContent,
  TreeItemGroupTransition,
  TreeItemIconContainer,
  TreeItemLabel,
  TreeItemRoot,
} from '@mui/x-tree-view/TreeItem';
import { TreeItemIcon } from '@mui/x-tree-view/TreeItemIcon';
import { TreeItemProvider } from '@mui/x-tree-view/TreeItemProvider';
import {
  useTreeItem,
  type UseTreeItemParameters,
} from '@mui/x-tree-view/useTreeItem';
import { employees, type Employee } from '../../_data/employees';

function PersonItem({ id, itemId, label, children }: UseTreeItemParameters) {
  const item = useTreeItem({ id, itemId, label, children });
  const person = useTreeItemModel<Employee>(itemId);

  return (
    <TreeItemProvider {...item.getContextProviderProps()}>
      <TreeItemRoot {...item.getRootProps()}>
        <TreeItemContent {...item.getContentProps()}>
          <Avatar
            aria-hidden
            sx={{
              width: 32,
              height: 32,
              fontSize: 14,
              bgcolor: 'primary.main',
            }}
          >
            {person?.name[0]}
          </Avatar>
          <TreeItemLabel {...item.getLabelProps()}>
            {label}
            <Typography variant="caption" color="textSecondary" component="div">
              {person?.role}
            </Typography>
          </TreeItemLabel>
          <TreeItemIconContainer {...item.getIconContainerProps()}>
            <TreeItemIcon status={item.status} />
          </TreeItemIconContainer>
        </TreeItemContent>
        {children && (
          <TreeItemGroupTransition {...item.getGroupTransitionProps()} />
        )}
      </TreeItemRoot>
    </TreeItemProvider>
  );
}

const reportsTo = (id: number | null) =>
  employees.filter((person) => person.managerId === id);
const top = reportsTo(null);
const getId = (person: Employee) => String(person.id);
const getLabel = (person: Employee) => person.name;
const getReports = (person: Employee) => reportsTo(person.id);

export default function PeopleTree() {
  return (
    <RichTreeView
      aria-label="Staff"
      items={top}
      getItemId={getId}
      getItemLabel={getLabel}
      getItemChildren={getReports}
      slots={{ item: PersonItem }}
      itemChildrenIndentation={20}
      defaultExpandedItems={['1', '2']}
      sx={{ width: 300, height: 320, overflow: 'auto' }}
    />
  );
}
