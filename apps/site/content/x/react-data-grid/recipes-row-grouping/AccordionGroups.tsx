import * as React from 'react';
import {
  DataGridPremium,
  gridRowTreeSelector,
  useGridApiRef,
} from '@mui/x-data-grid-premium';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

export default function AccordionGroups() {
  const apiRef = useGridApiRef();

  React.useEffect(() => {
    return apiRef.current?.subscribeEvent('rowExpansionChange', (changed) => {
      if (!changed.childrenExpanded) return;

      for (const node of Object.values(gridRowTreeSelector(apiRef))) {
        const sibling =
          node.parent === changed.parent && node.id !== changed.id;
        if (sibling && node.type === 'group' && node.childrenExpanded) {
          apiRef.current?.setRowChildrenExpansion(node.id, false);
        }
      }
    });
  }, [apiRef]);

  return (
    <div style={{ height: 350, width: '100%' }}>
      <DataGridPremium
        aria-label="Products, one category at a time"
        apiRef={apiRef}
        rows={products}
        columns={productColumns}
        rowHeight={40}
        hideFooter
        initialState={{
          rowGrouping: { model: ['category'] },
          columns: { columnVisibilityModel: { category: false } },
        }}
      />
    </div>
  );
}
