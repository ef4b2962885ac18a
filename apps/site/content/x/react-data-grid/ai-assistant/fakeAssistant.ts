// A fake assistant. It matches keywords in the page: there is no language model
// and no request. In your app, send the prompt to your server.
import type { PromptResponse } from '@mui/x-data-grid-premium';
import { orders } from '../../_data/orders';

export const suggestions = [
  { value: 'Largest refunded orders' },
  { value: 'Revenue by country' },
  { value: 'Pivot the revenue' },
];

export async function fakeAssistant(prompt: string): Promise<PromptResponse> {
  await new Promise((resolve) => setTimeout(resolve, 400));
  const says = (words: string) =>
    prompt.toLowerCase().includes(words.toLowerCase());

  const filters = (['status', 'country'] as const).flatMap((column) => {
    const value = orders.map((order) => order[column]).find(says);
    return value ? [{ column, operator: 'equals', value }] : [];
  });
  if (!filters.length && !['largest', 'by country', 'pivot'].some(says)) {
    throw new Error('This fake knows only a few keywords. Try “Japan”.');
  }

  return {
    conversationId: 'fake',
    select: -1,
    filters,
    sorting: says('largest') ? [{ column: 'total', direction: 'desc' }] : [],
    grouping: says('by country') ? [{ column: 'country' }] : [],
    aggregation: says('by country') ? { total: 'sum' } : {},
    pivoting: says('pivot')
      ? {
          rows: ['country'],
          columns: [{ column: 'status', direction: 'asc' }],
          values: [{ total: 'sum' }],
        }
      : {},
  };
}
