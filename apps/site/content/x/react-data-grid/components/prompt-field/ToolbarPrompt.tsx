import * as React from 'react';
import Box from '@mui/material/Box';
import {
  DataGridPremium,
  GridSendIcon,
  PromptField,
  PromptFieldControl,
  PromptFieldSend,
  useGridApiContext,
} from '@mui/x-data-grid-premium';
import { orders } from '../../../_data/orders';
import { fakeAssistant } from '../../ai-assistant/fakeAssistant';
import { orderColumns } from '../../sampleColumns';

function PromptBar() {
  const apiRef = useGridApiContext();
  const [error, setError] = React.useState('');

  async function ask(prompt: string) {
    const result = await apiRef.current.aiAssistant.processPrompt(prompt);
    setError(result instanceof Error ? result.message : '');
  }

  return (
    <Box sx={{ p: 1.5, borderBottom: 1, borderColor: 'divider' }}>
      <PromptField
        onSubmit={ask}
        style={{ display: 'flex', alignItems: 'start', gap: 8 }}
      >
        <PromptFieldControl
          label="Ask the fake assistant"
          size="small"
          fullWidth
          error={error !== ''}
          helperText={error}
        />
        <PromptFieldSend aria-label="Send" color="primary">
          <GridSendIcon />
        </PromptFieldSend>
      </PromptField>
    </Box>
  );
}

export default function ToolbarPrompt() {
  return (
    <div style={{ height: 430, width: '100%' }}>
      <DataGridPremium
        aria-label="Orders"
        rows={orders}
        columns={orderColumns}
        aiAssistant
        onPrompt={fakeAssistant}
        slots={{ toolbar: PromptBar }}
        disablePivoting
        showToolbar
      />
    </div>
  );
}
