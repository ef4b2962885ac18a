import { createRandom } from './random.js';
import { NOUNS } from './words.js';

const DEMOS = [
  (labels, values) => `import { DataGrid, type GridColDef } from '@mui/x-data-grid';

const columns: GridColDef[] = [{ field: 'label', flex: 1 }, { field: 'value', type: 'number' }];
const rows = ${JSON.stringify(labels.map((label, id) => ({ id, label, value: values[id] })))};

export default function Demo() {
  return <div style={{ height: 320 }}><DataGrid rows={rows} columns={columns} /></div>;
}
`,
  (labels, values) => `import { BarChart } from '@mui/x-charts/BarChart';

export default function Demo() {
  return <BarChart height={320} xAxis={[{ data: ${JSON.stringify(labels)} }]} series={[{ data: ${JSON.stringify(values)} }]} />;
}
`,
  (labels, values) => `import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import dayjs from 'dayjs';

export default function Demo() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DatePicker label="${labels.join(' ')}" defaultValue={dayjs('2025-01-01').add(${values[0]}, 'day')} />
    </LocalizationProvider>
  );
}
`,
  (labels) => `import { RichTreeView } from '@mui/x-tree-view/RichTreeView';

const items = ${JSON.stringify(labels.map((label) => ({ id: label, label })))};

export default function Demo() {
  return <RichTreeView items={items} />;
}
`,
];

/** A real MUI X demo with data of its own: a grid, a chart, a picker and a tree in turn. */
export function renderDemo(index) {
  const { int, pick, distinct } = createRandom(index + 1);
  const labels = distinct(4, () => pick(NOUNS));
  return DEMOS[index % DEMOS.length](
    labels,
    labels.map(() => int(1000)),
  );
}
