import Stack from '@mui/material/Stack';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { deDE, frFR, zhCN } from '@mui/x-data-grid/locales';
import * as React from 'react';
import { products, type Product } from '../../_data/products';

const languages = {
  de: { name: 'Deutsch', locale: deDE, product: 'Produkt', price: 'Preis' },
  fr: { name: 'Français', locale: frFR, product: 'Produit', price: 'Prix' },
  zh: { name: '中文', locale: zhCN, product: '产品', price: '价格' },
};

type Language = keyof typeof languages;

export default function SwitchLanguage() {
  const [language, setLanguage] = React.useState<Language>('de');
  const { locale, product, price } = languages[language];

  const columns = React.useMemo<GridColDef<Product>[]>(() => {
    const money = new Intl.NumberFormat(language, {
      style: 'currency',
      currency: 'USD',
    });
    return [
      { field: 'name', headerName: product, flex: 1, minWidth: 130 },
      {
        field: 'price',
        headerName: price,
        type: 'number',
        width: 130,
        valueFormatter: (value: number) => money.format(value),
      },
    ];
  }, [language, product, price]);

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <ToggleButtonGroup
        aria-label="Language"
        size="small"
        exclusive
        value={language}
        onChange={(_event, next: Language | null) =>
          setLanguage(next ?? language)
        }
      >
        {Object.entries(languages).map(([code, { name }]) => (
          <ToggleButton key={code} value={code} lang={code}>
            {name}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <div style={{ height: 380 }}>
        <DataGrid
          aria-label="Products"
          rows={products}
          columns={columns}
          localeText={locale.components.MuiDataGrid.defaultProps.localeText}
          showToolbar
        />
      </div>
    </Stack>
  );
}
