// A year of a fictional shop's revenue by channel, and its costs, in US dollars.

export const channels = [
  { key: 'online', label: 'Online' },
  { key: 'stores', label: 'Stores' },
  { key: 'wholesale', label: 'Wholesale' },
] as const;

// prettier-ignore
export const monthlySales = [
  { month: 'Jan', online: 31700, stores: 22600, wholesale: 12400, costs: 58000 },
  { month: 'Feb', online: 29300, stores: 20000, wholesale: 15500, costs: 57000 },
  { month: 'Mar', online: 38600, stores: 26800, wholesale: 21700, costs: 68000 },
  { month: 'Apr', online: 47900, stores: 33900, wholesale: 24800, costs: 79000 },
  { month: 'May', online: 58600, stores: 41300, wholesale: 22400, costs: 88000 },
  { month: 'Jun', online: 69300, stores: 48400, wholesale: 19300, costs: 97000 },
  { month: 'Jul', online: 74800, stores: 52600, wholesale: 17900, costs: 101000 },
  { month: 'Aug', online: 68600, stores: 47100, wholesale: 20000, costs: 96000 },
  { month: 'Sep', online: 57900, stores: 36800, wholesale: 26200, costs: 89000 },
  { month: 'Oct', online: 54800, stores: 31300, wholesale: 28600, costs: 86000 },
  { month: 'Nov', online: 72400, stores: 38400, wholesale: 23100, costs: 98000 },
  { month: 'Dec', online: 81700, stores: 49700, wholesale: 18600, costs: 107000 },
];

export function yearTotal(key: (typeof channels)[number]['key'] | 'costs') {
  return monthlySales.reduce((sum, month) => sum + month[key], 0);
}
