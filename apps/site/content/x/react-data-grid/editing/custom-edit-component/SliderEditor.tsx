import Slider from '@mui/material/Slider';
import Stack from '@mui/material/Stack';
import {
  DataGrid,
  useGridApiContext,
  type GridColDef,
  type GridRenderEditCellParams,
} from '@mui/x-data-grid';
import * as React from 'react';
import { products, type Product } from '../../../_data/products';

function RatingEditor({
  id,
  field,
  value,
  hasFocus,
}: GridRenderEditCellParams<Product, number>) {
  const apiRef = useGridApiContext();
  const root = React.useRef<HTMLDivElement>(null);

  React.useLayoutEffect(() => {
    if (hasFocus) root.current?.querySelector('input')?.focus();
  }, [hasFocus]);

  return (
    <Stack
      ref={root}
      direction="row"
      spacing={2}
      sx={{ flex: 1, px: 2, alignItems: 'center' }}
    >
      <Slider
        aria-label="Rating"
        size="small"
        min={0}
        max={5}
        step={0.1}
        value={Number(value) || 0}
        onChange={(_event, next) =>
          apiRef.current.setEditCellValue({ id, field, value: next })
        }
      />
      <span>{value}</span>
    </Stack>
  );
}

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'rating',
    headerName: 'Rating',
    type: 'number',
    width: 180,
    editable: true,
    renderEditCell: (params) => <RatingEditor {...params} />,
  },
];

export default function SliderEditor() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        hideFooter
      />
    </div>
  );
}
