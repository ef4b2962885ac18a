import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { employees, type Employee } from '../../../_data/employees';

const top = employees.filter((person) => person.managerId === null);

const getId = (person: Employee) => String(person.id);
const getLabel = (person: Employee) => person.name;
const getReports = (manager: Employee) =>
  employees.filter((person) => person.managerId === manager.id);

export default function StaffTree() {
  return (
    <RichTreeView
      aria-label="Staff"
      items={top}
      getItemId={getId}
      getItemLabel={getLabel}
      getItemChildren={getReports}
      defaultExpandedItems={['1', '2']}
      sx={{ width: 280, height: 240, overflow: 'auto' }}
    />
  );
}
