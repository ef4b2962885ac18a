import type * as React from 'react';
import type { RichTreeViewProps } from '@mui/x-tree-view/RichTreeView';

type InputEvent = React.SyntheticEvent<HTMLInputElement> & {
  defaultMuiPrevented?: boolean;
};

/** Slot props that label the input, and keep the old name if it is left blank. */
export function nameInput(
  apiRef: NonNullable<RichTreeViewProps<object, false>['apiRef']>,
  label: string,
) {
  function cancelIfBlank(event: InputEvent) {
    if (event.currentTarget.value.trim()) return false;
    event.defaultMuiPrevented = true;
    apiRef.current?.setEditedItem(null);
    return true;
  }

  return {
    item: ({ itemId }: { itemId: string }) => ({
      slotProps: {
        labelInput: {
          'aria-label': label,
          onBlur: cancelIfBlank,
          onKeyDown(event: React.KeyboardEvent<HTMLInputElement>) {
            if (event.key === 'Enter' && cancelIfBlank(event)) {
              apiRef.current?.focusItem(event, itemId);
            }
          },
        },
      },
    }),
  };
}
