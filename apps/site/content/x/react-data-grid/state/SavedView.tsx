import * as React from 'react';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import {
  DataGrid,
  useGridApiRef,
  type GridInitialState,
} from '@mui/x-data-grid';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

export default function SavedView() {
  const apiRef = useGridApiRef();
  const [saved, setSaved] = React.useState<GridInitialState>();

  return (
    <Stack spacing={1} sx={{ height: 400, width: '100%' }}>
      <Stack direction="row" spacing={1}>
        <Button onClick={() => setSaved(apiRef.current?.exportState())}>
          Save view
        </Button>
        <Button
          disabled={!saved}
          onClick={() => saved && apiRef.current?.restoreState(saved)}
        >
          Restore view
        </Button>
      </Stack>
      <DataGrid
        label="Catalog"
        apiRef={apiRef}
        rows={products}
        columns={productColumns}
        showToolbar
        hideFooter
      />
    </Stack>
  );
}
