import Button from '@mui/material/Button';
import FormControlLabel from '@mui/material/FormControlLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import {
  DataGrid,
  FilterPanelTrigger,
  gridFilterModelSelector,
  Toolbar,
  ToolbarButton,
  useGridApiContext,
  useGridSelector,
} from '@mui/x-data-grid';
import { products } from '../../../_data/products';
import { productColumns } from '../../sampleColumns';

const presets = [
  { id: 'Under $100', field: 'price', operator: '<', value: 100 },
  { id: 'Running low', field: 'stock', operator: '<', value: 20 },
];

function PresetPanel() {
  const apiRef = useGridApiContext();
  const model = useGridSelector(apiRef, gridFilterModelSelector);
  const names = ['Everything', ...presets.map(({ id }) => id)];

  function choose(_event: unknown, name: string) {
    const items = presets.filter(({ id }) => id === name);
    apiRef.current.setFilterModel({ ...model, items });
  }

  return (
    <RadioGroup
      aria-label="Show"
      value={
        presets.find(({ id }) => id === model.items[0]?.id)?.id ?? 'Everything'
      }
      onChange={choose}
      sx={{ px: 2, py: 1 }}
    >
      {names.map((name) => (
        <FormControlLabel
          key={name}
          value={name}
          label={name}
          control={<Radio />}
        />
      ))}
    </RadioGroup>
  );
}

function FilterToolbar() {
  return (
    <Toolbar>
      <FilterPanelTrigger
        render={<ToolbarButton render={<Button size="small" />} />}
      >
        Filter products
      </FilterPanelTrigger>
    </Toolbar>
  );
}

export default function PresetFilters() {
  return (
    <div style={{ height: 340, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={productColumns}
        slots={{ toolbar: FilterToolbar, filterPanel: PresetPanel }}
        disableColumnMenu
        showToolbar
        hideFooter
      />
    </div>
  );
}
