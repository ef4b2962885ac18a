import * as React from 'react';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import {
  DataGridPremium,
  ExportCsv,
  ExportExcel,
  GridDownloadIcon,
  Toolbar,
  ToolbarButton,
} from '@mui/x-data-grid-premium';
import { products } from '../../../_data/products';
import { productColumns } from '../../sampleColumns';

const fileName = 'products';

function MenuToolbar() {
  const [anchor, setAnchor] = React.useState<HTMLElement | null>(null);
  const close = () => setAnchor(null);

  return (
    <Toolbar>
      <ToolbarButton
        aria-label="Download"
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <GridDownloadIcon fontSize="small" />
      </ToolbarButton>
      <Menu anchorEl={anchor} open={anchor !== null} onClose={close}>
        <ExportExcel
          render={<MenuItem />}
          options={{ fileName }}
          onClick={close}
        >
          Excel workbook
        </ExportExcel>
        <ExportCsv render={<MenuItem />} options={{ fileName }} onClick={close}>
          CSV with commas
        </ExportCsv>
        <ExportCsv
          render={<MenuItem />}
          options={{ fileName, delimiter: ';' }}
          onClick={close}
        >
          CSV with semicolons
        </ExportCsv>
      </Menu>
    </Toolbar>
  );
}

export default function ExportMenu() {
  return (
    <div style={{ height: 340, width: '100%' }}>
      <DataGridPremium
        aria-label="Products"
        rows={products}
        columns={productColumns}
        slots={{ toolbar: MenuToolbar }}
        showToolbar
        hideFooter
      />
    </div>
  );
}
