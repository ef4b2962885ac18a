import type { Config } from '../base/config-types.js';
import type { ConfigProblem } from '../base/diagnostics/diagnostic.js';
import { problemsOf } from '../base/diagnostics/problem-error.js';
import { isInside } from '../base/files/site-path.js';
import type { Asset, CompiledLibrary, SiteModule } from '../base/model.js';
import { createDemoContext } from '../modules/context.js';
import { STORYBOOK_IMPORTS } from '../modules/storybook/specifiers.js';
import { resolveLoaders } from './loaders.js';

export interface LibraryResult {
  library: CompiledLibrary;
  assets: Asset[];
  dependencies: string[];
  problems: ConfigProblem[];
}

/** What the documented library needs around the demos and in the bundler. */
export async function compileLibrary(
  root: string,
  config: Config,
  modules: SiteModule[],
  clientConfig: string | undefined,
): Promise<LibraryResult> {
  const { context, assets, dependencies } = createDemoContext(root, config, 'demos');
  const { loaders, problems } = resolveLoaders(root, config.library);
  const library: CompiledLibrary = {
    stylesheets: [],
    sources: [],
    loaders,
    storybook: { patterns: STORYBOOK_IMPORTS },
  };

  try {
    if (clientConfig && !isInside(root, clientConfig)) {
      const { followSource } = await import('./follow-source.js');
      const { createResolver } = await import('../modules/resolve/resolver.js');
      library.borrowed = followSource([clientConfig], createResolver(context, 'library'));
    }
    // Like the demos' builder, this brings in TypeScript.
    if (modules.length > 0) {
      const { findLibraryFiles } = await import('./find-library-files.js');
      const { stylesheets, sources, standIns, listScripts } = findLibraryFiles(
        modules,
        clientConfig,
        context,
      );
      library.sources = [
        ...new Set([...sources, ...modules.flatMap(({ outside = [] }) => outside)]),
      ];
      for (const file of sources) context.watch(file);
      library.storybook.standIns = standIns;
      if (stylesheets.length > 0) {
        const { compileLibraryCss } = await import('./library-css.js');
        Object.assign(library, await compileLibraryCss(stylesheets, listScripts, context));
      }
    }
  } catch (error) {
    for (const problem of problemsOf(error)) {
      const message = `The library's CSS cannot be built: ${problem.message}`;
      problems.push({ ...problem, at: ['library', 'css'], message });
    }
  }
  return { library, assets: [...assets.values()], dependencies: [...dependencies], problems };
}
