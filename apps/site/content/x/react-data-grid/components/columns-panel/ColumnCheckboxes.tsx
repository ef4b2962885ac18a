import * as React from 'react';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormGroup from '@mui/material/FormGroup';
import Stack from '@mui/material/Stack';
import { DataGrid, type GridColumnVisibilityModel } from '@mui/x-data-grid';
import { products } from '../../../_data/products';
import { productColumns } from '../../sampleColumns';

export default function ColumnCheckboxes() {
  const [model, setModel] = React.useState<GridColumnVisibilityModel>({
    category: false,
  });

  return (
    <Stack spacing={1} sx={{ height: 360, width: '100%' }}>
      <FormGroup row role="group" aria-label="Visible columns">
        {productColumns.slice(1).map(({ field, headerName }) => (
          <FormControlLabel
            key={field}
            label={headerName}
            control={
              <Checkbox
                checked={model[field] !== false}
                onChange={(_event, on) => setModel({ ...model, [field]: on })}
              />
            }
          />
        ))}
      </FormGroup>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={productColumns}
        columnVisibilityModel={model}
        onColumnVisibilityModelChange={setModel}
        disableColumnSelector
        hideFooter
      />
    </Stack>
  );
}
