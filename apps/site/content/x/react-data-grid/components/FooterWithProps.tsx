import {
  DataGrid,
  GridFooterContainer,
  type GridSlotProps,
} from '@mui/x-data-grid';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

declare module '@mui/x-data-grid' {
  interface FooterPropsOverrides {
    countedOn?: string;
  }
}

function StockFooter({ countedOn }: GridSlotProps['footer']) {
  return (
    <GridFooterContainer sx={{ px: 1.25 }}>
      Stock last counted on {countedOn}
    </GridFooterContainer>
  );
}

export default function FooterWithProps() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={productColumns}
        slots={{ footer: StockFooter }}
        slotProps={{ footer: { countedOn: 'June 30, 2025' } }}
      />
    </div>
  );
}
