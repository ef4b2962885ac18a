import * as React from 'react';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files } from '../../_data/files';

export default function KeyboardTree() {
  const titleId = React.useId();

  return (
    <Box sx={{ width: 280 }}>
      <Typography id={titleId} variant="subtitle2" component="p" gutterBottom>
        Shared drive
      </Typography>
      <RichTreeView
        aria-labelledby={titleId}
        items={files}
        multiSelect
        defaultExpandedItems={['Finance']}
        sx={{
          height: 230,
          overflow: 'auto',
          // The default focus style is only a faint tint.
          '& [data-focused]': { outline: '2px solid', outlineOffset: -2 },
        }}
      />
    </Box>
  );
}
