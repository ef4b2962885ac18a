import {
  DataGridPremium,
  type GridExcelExportOptions,
} from '@mui/x-data-grid-premium';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

const excelOptions: GridExcelExportOptions = {
  fileName: 'catalog',
  columnsStyles: { price: { numFmt: '"$"#,##0.00' } },
  exceljsPostProcess: async ({ worksheet }) => {
    worksheet.name = 'Catalog';
    worksheet.getRow(1).font = { bold: true };
  },
};

export default function ExcelExport() {
  return (
    <div style={{ height: 360, width: '100%' }}>
      <DataGridPremium
        label="Catalog"
        rows={products}
        columns={productColumns}
        showToolbar
        slotProps={{ toolbar: { excelOptions } }}
        disablePivoting
        hideFooter
      />
    </div>
  );
}
