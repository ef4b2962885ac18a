import type * as React from 'react';
import type { DemoProviderProps } from '../context/client-config.js';
import type { Docs } from '../context/docs-context.js';
import type { LoadedModule } from '../context/host.js';

/** Everything that it takes to render a demo. */
export interface LoadedDemo {
  id: string;
  Component: LoadedModule['default'];
  css?: string;
  libraryCss?: string;
  Provider?: React.ComponentType<DemoProviderProps>;
}

export async function loadDemo({ host, client }: Docs, id: string): Promise<LoadedDemo> {
  const [module, provider] = await Promise.all([host.loadModule(id), client.demoProvider?.()]);
  const { default: Component, css, libraryCss } = module;
  return { id, Component, css, libraryCss, Provider: provider?.default };
}
