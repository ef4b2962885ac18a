import { createTheme, ThemeProvider, type Theme } from '@mui/material/styles';
import { DataGrid } from '@mui/x-data-grid';
import type {} from '@mui/x-data-grid/themeAugmentation';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

const backgrounds = {
  light: { bg: '#fffcf5', headerBg: '#f5ead0' },
  dark: { bg: '#1d1a14', headerBg: '#352e1f' },
};

// In an app, put these options in the theme that you already have.
const withGridStyles = ({ palette: { mode }, direction }: Theme) =>
  createTheme({
    direction,
    palette: { mode, DataGrid: backgrounds[mode] },
    components: {
      MuiDataGrid: {
        defaultProps: { rowHeight: 40, showColumnVerticalBorder: true },
        styleOverrides: { root: { borderRadius: 12 } },
      },
    },
  });

export default function ThemedGrid() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <ThemeProvider theme={withGridStyles}>
        <DataGrid
          aria-label="Products"
          rows={products}
          columns={productColumns}
          hideFooter
        />
      </ThemeProvider>
    </div>
  );
}
