import * as React from 'react';
import { flushSync } from 'react-dom';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useTreeViewApiRef } from '@mui/x-tree-view/hooks';
import { SimpleTreeView } from '@mui/x-tree-view/SimpleTreeView';
import { TreeItem } from '@mui/x-tree-view/TreeItem';

export default function JumpToProblem() {
  const apiRef = useTreeViewApiRef();
  const [expanded, setExpanded] = React.useState<string[]>([]);

  function showProblem(event: React.MouseEvent) {
    flushSync(() => setExpanded(['shipping']));
    apiRef.current?.focusItem(event, 'postcode');
  }

  return (
    <Stack spacing={1} sx={{ width: 280, height: 200 }}>
      <Button variant="outlined" onClick={showProblem}>
        Show the missing field
      </Button>
      <SimpleTreeView
        aria-label="Checkout"
        apiRef={apiRef}
        expandedItems={expanded}
        onExpandedItemsChange={(_event, ids) => setExpanded(ids)}
      >
        <TreeItem itemId="contact" label="Contact" />
        <TreeItem itemId="shipping" label="Shipping">
          <TreeItem itemId="street" label="Street" />
          <TreeItem itemId="postcode" label="Postcode (missing)" />
        </TreeItem>
      </SimpleTreeView>
    </Stack>
  );
}
