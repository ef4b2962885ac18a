import type { PluggableList } from 'unified';
import { z } from 'zod';

/** The `markdown` key of a site's config. */
export interface MarkdownUserConfig {
  /**
   * Plugins that add syntax, or change a page's Markdown tree.
   * @example [remarkMath, [remarkEmoji, { accessible: true }]]
   */
  remarkPlugins?: PluggableList;
  /** Plugins that change a page's HTML tree. */
  rehypePlugins?: PluggableList;
  /**
   * Whether a page that has not changed keeps its last result. Turn it off for a plugin that reads
   * something besides the page and its options, such as another file.
   * @default true
   */
  cache?: boolean;
}

export type MarkdownConfig = Required<MarkdownUserConfig>;

function isPluggable(value: unknown): boolean {
  if (Array.isArray(value)) return typeof value[0] === 'function';
  if (typeof value !== 'object' || value === null) return typeof value === 'function';
  return 'plugins' in value || 'settings' in value;
}

const plugins = () =>
  z
    .array(
      z.custom<PluggableList[number]>(
        isPluggable,
        'must be an imported plugin, a [plugin, options] pair or a preset',
      ),
    )
    .meta({ tsType: 'PluggableList' })
    .default([]);

export const markdownConfigSchema: z.ZodType<MarkdownConfig, MarkdownUserConfig> = z.strictObject({
  remarkPlugins: plugins().describe("Plugins that add syntax, or change a page's Markdown tree."),
  rehypePlugins: plugins().describe("Plugins that change a page's HTML tree."),
  cache: z
    .boolean()
    .default(true)
    .describe(
      'Whether a page that has not changed keeps its last result. Turn it off for a plugin that reads other files.',
    ),
});
