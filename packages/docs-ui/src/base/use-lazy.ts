'use client';
import * as React from 'react';

/**
 * What `load` resolves to, fetched after hydration. A download that fails leaves it `undefined`,
 * where `React.lazy` would take the page down: blockers do refuse such files.
 */
export function useLazy<Loaded>(load: (() => Promise<Loaded>) | undefined): Loaded | undefined {
  const [loaded, setLoaded] = React.useState<Loaded>();
  React.useEffect(() => {
    load?.().then(
      (value) => setLoaded(() => value),
      () => {},
    );
  }, [load]);
  return loaded;
}
