import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { files } from '../../../_data/files';

// The item announces its own state, so the checkbox is only for the eye.
const slotProps = {
  item: { slotProps: { checkbox: { 'aria-hidden': true } } },
};

export default function PlainTree() {
  return (
    <div style={{ width: 280, height: 240, overflow: 'auto' }}>
      <RichTreeView
        aria-label="Files"
        items={files}
        multiSelect
        defaultExpandedItems={['Finance']}
        slotProps={slotProps}
      />
    </div>
  );
}
