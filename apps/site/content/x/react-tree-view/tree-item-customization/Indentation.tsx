import * as React from 'react';
import Slider from '@mui/material/Slider';
import Stack from '@mui/material/Stack';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files } from '../../_data/files';

export default function Indentation() {
  const [indent, setIndent] = React.useState(24);

  return (
    <Stack spacing={1} sx={{ width: 270 }}>
      <Slider
        aria-label="Indentation in pixels"
        max={40}
        step={4}
        marks
        valueLabelDisplay="auto"
        value={indent}
        onChange={(_event, value) => setIndent(value)}
      />
      <RichTreeView
        aria-label="Shared drive"
        items={files}
        itemChildrenIndentation={indent}
        defaultExpandedItems={['Catalog', 'Catalog/Photos']}
        defaultSelectedItems="Catalog/Photos/tent.jpg"
        sx={{ height: 230, overflow: 'auto' }}
      />
    </Stack>
  );
}
