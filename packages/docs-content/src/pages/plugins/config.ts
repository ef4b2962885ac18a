import type { PluggableList } from 'unified';
import { z } from 'zod';
import type { KeySchema } from '../../base/schemas.js';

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

export const markdownConfigSchema: KeySchema<'markdown'> = z.strictObject({
  remarkPlugins: plugins().describe("Plugins that add syntax, or change a page's Markdown tree."),
  rehypePlugins: plugins().describe("Plugins that change a page's HTML tree."),
  cache: z
    .boolean()
    .default(true)
    .describe(
      'Whether a page that has not changed keeps its last result. Turn it off for a plugin that reads other files.',
    ),
});
