import type { Config } from '../base/config-types.js';
import type { ConfigProblem } from '../base/diagnostics/diagnostic.js';
import type { Asset } from '../base/model.js';
import type { SiteUrls } from '../base/site-urls.js';
import { createDemoContext } from '../modules/context.js';
import { declareFonts } from './fonts.js';

export interface CompiledTheme {
  head: { css: string; fonts: string[] };
  assets: Asset[];
  dependencies: string[];
  problems: ConfigProblem[];
}

/** What `theme` adds to the head of every page: its fonts and its CSS. */
export async function compileTheme(
  root: string,
  config: Config,
  urls: SiteUrls,
): Promise<CompiledTheme> {
  const { css: specifiers = [] } = config.theme;
  const fonts = declareFonts(config.theme, urls);
  const { context, assets, dependencies } = createDemoContext(root, config, 'theme');
  const own =
    specifiers.length === 0
      ? { css: '', problems: [] }
      : await (await import('./site-css.js')).bundleSiteCss(specifiers, context);
  return {
    head: { css: fonts.css + own.css, fonts: fonts.preloads },
    assets: [...assets.values()],
    dependencies: [...dependencies],
    problems: [...fonts.problems, ...own.problems],
  };
}
