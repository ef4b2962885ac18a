// Every formatter names its locale, so that the server and the browser agree.

function numberFormatter(options: Intl.NumberFormatOptions) {
  const { format } = new Intl.NumberFormat('en-US', options);
  return (value?: number | null) => (value == null ? '' : format(value));
}

function dateFormatter(options: Intl.DateTimeFormatOptions) {
  const { format } = new Intl.DateTimeFormat('en-US', options);
  return (value?: Date | null) => (value == null ? '' : format(value));
}

/** 1,250 */
export const formatNumber = numberFormatter({});

/** $1,250 */
export const formatUsd = numberFormatter({
  style: 'currency',
  currency: 'USD',
  maximumFractionDigits: 0,
});

/** $1.3K */
export const formatCompactUsd = numberFormatter({
  style: 'currency',
  currency: 'USD',
  notation: 'compact',
  minimumFractionDigits: 0,
  maximumFractionDigits: 1,
});

/** Jun 9, 2025 */
export const formatDate = dateFormatter({ dateStyle: 'medium' });

/** Jun 9 */
export const formatDay = dateFormatter({ month: 'short', day: 'numeric' });
