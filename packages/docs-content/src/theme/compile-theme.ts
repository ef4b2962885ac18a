import type { Config, ConfigProblem } from '../config/config.js';
import { createDemoContext } from '../demos/context.js';
import type { CompiledSite } from '../site/compiled-site.js';
import type { SiteUrls } from '../site/site-urls.js';
import { declareFonts } from './fonts.js';

export interface CompiledTheme extends Pick<CompiledSite, 'head' | 'assets' | 'dependencies'> {
  problems: ConfigProblem[];
}

/** What `theme` adds to the head of every page: its fonts and its CSS. */
export async function compileTheme(
  root: string,
  config: Config,
  urls: SiteUrls,
): Promise<CompiledTheme> {
  const { css: specifiers = [] } = config.theme;
  const fonts = declareFonts(root, config.theme, urls);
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
