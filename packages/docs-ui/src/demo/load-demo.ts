import type { Docs } from '../context/docs-context.js';
import type { DemoModule } from './demo-module.js';

/** Everything that it takes to render a demo. */
export interface LoadedDemo extends DemoModule {
  runtime: typeof import('./runtime.js');
}

export const loadRuntime = (): Promise<LoadedDemo['runtime']> => import('./runtime.js');

export async function loadDemo({ host, client }: Docs, id: string): Promise<LoadedDemo> {
  const [module, provider, runtime] = await Promise.all([
    host.loadModule(id),
    client.demoProvider?.(),
    loadRuntime(),
  ]);
  return { ...module, id, Component: module.default, Provider: provider?.default, runtime };
}
