'use client';
import * as React from 'react';

/**
 * The browser gives a `#hash` link a history entry with no state, and Next ignores such entries: going
 * back to one from another page would change the address and not the page. So each gets the page's state.
 */
export function useHashHistory(): void {
  React.useEffect(() => {
    const pageState: unknown = history.state;
    function adoptEntry() {
      if (history.state === null) history.replaceState(pageState, '');
    }
    window.addEventListener('hashchange', adoptEntry);
    return () => window.removeEventListener('hashchange', adoptEntry);
  }, []);
}
