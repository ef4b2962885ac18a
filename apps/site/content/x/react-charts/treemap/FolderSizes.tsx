import * as React from 'react';
import TextField from '@mui/material/TextField';
import { BarChart } from '@mui/x-charts/BarChart';
import { files } from '../../_data/files';

const folders = files.filter((item) => item.children);

export default function FolderSizes() {
  const [id, setId] = React.useState('');
  const level = folders.find((item) => item.id === id)?.children ?? files;
  const items = [...level].sort((a, b) => b.size - a.size);

  return (
    <div style={{ width: '100%' }}>
      <TextField
        select
        label="Folder"
        size="small"
        value={id}
        onChange={(event) => setId(event.target.value)}
        slotProps={{ select: { native: true }, inputLabel: { shrink: true } }}
      >
        <option value="">Whole drive</option>
        {folders.map((item) => (
          <option key={item.id}>{item.id}</option>
        ))}
      </TextField>
      <BarChart
        aria-label="Size of each item in the folder"
        layout="horizontal"
        series={[{ data: items.map((item) => item.size / 1000) }]}
        xAxis={[{ label: 'Megabytes' }]}
        yAxis={[{ data: items.map((item) => item.label), width: 104 }]}
        height={240}
      />
    </div>
  );
}
