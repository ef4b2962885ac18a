import * as React from 'react';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files } from '../../../_data/files';

export default function FocusedPath() {
  const [path, setPath] = React.useState<string[]>([]);

  return (
    <Stack spacing={1} sx={{ width: 290 }}>
      <Typography variant="body2" color="textSecondary" noWrap>
        {['Drive', ...path].join(' › ')}
      </Typography>
      <RichTreeView
        aria-label="Shared drive"
        items={files}
        disableSelection
        defaultExpandedItems={['Catalog']}
        onItemFocus={(_event, id) => setPath(id.split('/'))}
        sx={{ height: 230, overflow: 'auto' }}
      />
    </Stack>
  );
}
