import { z } from 'zod';
import type { Config } from '../base/config-types.js';
import type { KeySchema } from '../base/schemas.js';

function callback<Key extends 'withhold' | 'dependencies'>(tsType: string) {
  return z
    .custom<NonNullable<Config['demos'][Key]>>(
      (value) => typeof value === 'function',
      'Expected a function',
    )
    .meta({ tsType });
}

export const demosConfigSchema: KeySchema<'demos'> = z.strictObject({
  withhold: callback<'withhold'>(
    '(demo: { name: string; file: string; imports: string[] }) => string | Record<string, string> | undefined',
  )
    .optional()
    .describe(
      "Keeps a demo or a component from running: return the note to show in its place, or a note for each language. It gets the entry `file`, from the site's folder, and every package that the demo `imports`.",
    ),
  liveEdit: z
    .boolean()
    .default(true)
    .describe('Whether readers can edit demos, which needs `unsafe-eval`.'),
  dependencies: callback<'dependencies'>(
    '(specifier: string) => Record<string, string | true> | undefined',
  )
    .optional()
    .describe(
      'Returns the extra packages that a sandbox export needs for an import, as versions by name. `true` means the installed version. If it throws, the build stops with its message.',
    ),
  sandboxes: z
    .boolean()
    .default(true)
    .describe('Whether demos can be opened in StackBlitz and CodeSandbox.'),
  chatEndpoint: z
    .string()
    .regex(/^(https?:\/\/[^\s/]|\/)\S*$/, 'Expected an http(s) URL, or a path that starts with "/"')
    .optional()
    .describe("Where a demo's chat button posts its files. Without it, there is no such button."),
});
