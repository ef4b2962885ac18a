import { z } from 'zod';
import { path, text, type KeySchema } from '../../base/schemas.js';

const globs = z.union([text, z.array(text)]);

export const storiesConfigSchema: KeySchema<'stories'> = z.union([
  text,
  z.array(text),
  z.strictObject({
    files: globs
      .optional()
      .describe(
        "Globs from the site's folder. Each component with stories in these files gets a page. One that starts with `!` leaves files out.",
      ),
    preview: text
      .optional()
      .describe(
        "Storybook's preview file, such as `../.storybook/preview.tsx`. Its decorators and stylesheets apply to every story.",
      ),
    path: path.optional().describe('The path that the pages are below. Defaults to `/`.'),
  }),
]);
