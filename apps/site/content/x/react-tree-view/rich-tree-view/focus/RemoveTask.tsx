import * as React from 'react';
import { useTreeViewApiRef } from '@mui/x-tree-view/hooks';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';

const initialTasks = [
  { id: 'till', label: 'Count the till' },
  { id: 'shelves', label: 'Restock the shelves' },
  { id: 'returns', label: 'Sort the returns' },
  { id: 'lights', label: 'Turn off the lights' },
];

export default function RemoveTask() {
  const apiRef = useTreeViewApiRef();
  const [tasks, setTasks] = React.useState(initialTasks);
  const [focused, setFocused] = React.useState<string>();

  function handleKeyDown(event: React.KeyboardEvent) {
    const index = tasks.findIndex((task) => task.id === focused);
    const neighbor = tasks[index + 1] ?? tasks[index - 1];
    if (event.key !== 'Delete' || !neighbor) return;
    apiRef.current?.focusItem(event, neighbor.id);
    setTasks(tasks.filter((task) => task.id !== focused));
  }

  return (
    <RichTreeView
      aria-label="Closing tasks"
      apiRef={apiRef}
      items={tasks}
      onItemFocus={(_event, id) => setFocused(id)}
      onKeyDown={handleKeyDown}
      sx={{ width: 260, height: 136 }}
    />
  );
}
