import * as React from 'react';
import Stack from '@mui/material/Stack';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { DataGrid, type GridLoadingOverlayVariant } from '@mui/x-data-grid';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

export default function LoadingVariants() {
  const [variant, setVariant] =
    React.useState<GridLoadingOverlayVariant>('skeleton');

  return (
    <Stack spacing={1} sx={{ height: 360, width: '100%' }}>
      <ToggleButtonGroup
        aria-label="Loading style"
        size="small"
        exclusive
        value={variant}
        onChange={(_event, next) => setVariant(next ?? variant)}
      >
        <ToggleButton value="skeleton">Skeleton</ToggleButton>
        <ToggleButton value="linear-progress">Bar</ToggleButton>
        <ToggleButton value="circular-progress">Spinner</ToggleButton>
      </ToggleButtonGroup>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={productColumns}
        loading
        hideFooter
        slotProps={{ loadingOverlay: { variant } }}
      />
    </Stack>
  );
}
