import Button from '@mui/material/Button';
import {
  AiAssistantPanelTrigger,
  DataGridPremium,
  GridAiAssistantPanel,
  Toolbar,
  ToolbarButton,
  useGridApiContext,
} from '@mui/x-data-grid-premium';
import { orders } from '../../../_data/orders';
import { fakeAssistant } from '../../ai-assistant/fakeAssistant';
import { orderColumns } from '../../sampleColumns';

function AssistantToolbar() {
  const apiRef = useGridApiContext();
  const ask = () =>
    apiRef.current.aiAssistant.processPrompt('Largest pending orders');

  return (
    <Toolbar>
      <ToolbarButton render={<Button size="small" />} onClick={ask}>
        Largest pending
      </ToolbarButton>
      <AiAssistantPanelTrigger
        render={
          <ToolbarButton render={<Button size="small" variant="outlined" />} />
        }
      >
        Fake assistant
      </AiAssistantPanelTrigger>
    </Toolbar>
  );
}

export default function AssistantTrigger() {
  return (
    <div style={{ height: 460, width: '100%' }}>
      <DataGridPremium
        aria-label="Orders"
        rows={orders}
        columns={orderColumns}
        aiAssistant
        onPrompt={fakeAssistant}
        slots={{
          toolbar: AssistantToolbar,
          aiAssistantPanel: GridAiAssistantPanel,
        }}
        disablePivoting
        showToolbar
      />
    </div>
  );
}
