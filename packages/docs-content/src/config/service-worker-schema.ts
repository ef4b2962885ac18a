import { z } from 'zod';
import { path, type KeySchema } from '../base/schemas.js';

const domain = z
  .string()
  .refine(
    (value) =>
      /^([^\s/:*@?#.][^\s/:*@?#]*|\[[\da-f:]+\])$/i.test(value) && URL.canParse(`http://${value}`),
    'must be a host name with no scheme, port or wildcard, such as "docs.example.com"',
  );

export const serviceWorkerSchema: KeySchema<'serviceWorker'> = z.strictObject({
  path: path
    .refine((value) => value.endsWith('.js'), 'must name a script, such as "/sw.js"')
    .optional()
    .describe(
      'Where the worker is served. Pages in its folder can be read offline. Defaults to `/sw.js`.',
    ),
  domains: z
    .array(domain)
    .optional()
    .describe(
      'The hosts that register it, with their subdomains. Defaults to the host of `url`; `[]` turns the worker off.',
    ),
});
