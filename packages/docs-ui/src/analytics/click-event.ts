/** The attributes that report a click on one of the shell's controls. */
export function clickEvent(action: string, label?: string): Record<string, string | undefined> {
  return {
    'data-ga-event-category': 'shell',
    'data-ga-event-action': action,
    'data-ga-event-label': label,
  };
}
