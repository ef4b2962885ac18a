import {
  DataGridPremium,
  GridAiAssistantPanel,
  useGridApiRef,
} from '@mui/x-data-grid-premium';
import { orders } from '../../_data/orders';
import { orderColumns } from '../sampleColumns';
import { fakeAssistant, suggestions } from './fakeAssistant';

export default function AssistantGrid() {
  const apiRef = useGridApiRef();

  function answer(prompt: string) {
    // An answer can turn pivoting on, but never turns it off again.
    apiRef.current?.setPivotActive(false);
    return fakeAssistant(prompt);
  }

  return (
    <div style={{ height: 500, width: '100%' }}>
      <DataGridPremium
        label="Orders (fake assistant)"
        apiRef={apiRef}
        rows={orders}
        columns={orderColumns}
        showToolbar
        aiAssistant
        aiAssistantSuggestions={suggestions}
        onPrompt={answer}
        slots={{ aiAssistantPanel: GridAiAssistantPanel }}
      />
    </div>
  );
}
