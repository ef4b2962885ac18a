import type * as React from 'react';
import type { DemoProviderProps } from '../context/client-config.js';
import type { LoadedModule } from '../context/host.js';

/** A demo's own code and styles, and the site's provider for it. */
export interface DemoModule {
  id: string;
  Component: LoadedModule['default'];
  css?: string;
  libraryCss?: string;
  Provider?: React.ComponentType<DemoProviderProps>;
}
