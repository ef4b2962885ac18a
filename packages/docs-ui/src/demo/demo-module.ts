import type * as React from 'react';
import type { DemoProviderProps } from '../context/client-config.js';
import type { LoadedModule } from '../context/host.js';

/** A demo's own code and styles, and the site's provider for it. */
export interface DemoModule extends Omit<LoadedModule, 'default'> {
  id: string;
  Component: LoadedModule['default'];
  Provider?: React.ComponentType<DemoProviderProps>;
}
