import Button from '@mui/material/Button';
import {
  DataGrid,
  GridRowModes,
  type GridColDef,
  type GridRowId,
  type GridRowModesModel,
} from '@mui/x-data-grid';
import * as React from 'react';
import { products, type Product } from '../../_data/products';

export default function RowButtons() {
  const [modes, setModes] = React.useState<GridRowModesModel>({});

  const columns = React.useMemo<GridColDef<Product>[]>(() => {
    const setMode = (id: GridRowId, mode: GridRowModesModel[GridRowId]) =>
      setModes((all) => ({ ...all, [id]: mode }));

    return [
      {
        field: 'name',
        headerName: 'Product',
        flex: 1,
        minWidth: 130,
        editable: true,
      },
      {
        field: 'stock',
        headerName: 'In stock',
        type: 'number',
        width: 120,
        editable: true,
      },
      {
        field: 'actions',
        headerName: 'Actions',
        type: 'actions',
        width: 160,
        getActions: ({ id }) =>
          modes[id]?.mode === GridRowModes.Edit
            ? [
                <Button
                  key="save"
                  role="menuitem"
                  size="small"
                  onClick={() => setMode(id, { mode: GridRowModes.View })}
                >
                  Save
                </Button>,
                <Button
                  key="cancel"
                  role="menuitem"
                  size="small"
                  onClick={() =>
                    setMode(id, {
                      mode: GridRowModes.View,
                      ignoreModifications: true,
                    })
                  }
                >
                  Cancel
                </Button>,
              ]
            : [
                <Button
                  key="edit"
                  role="menuitem"
                  size="small"
                  onClick={() =>
                    setMode(id, {
                      mode: GridRowModes.Edit,
                      fieldToFocus: 'name',
                    })
                  }
                >
                  Edit
                </Button>,
              ],
      },
    ];
  }, [modes]);

  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        editMode="row"
        rowModesModel={modes}
        onRowModesModelChange={setModes}
        disableRowSelectionOnClick
        hideFooter
      />
    </div>
  );
}
