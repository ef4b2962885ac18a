import { z } from 'zod';
import type { Version } from '../../base/config-types.js';
import { link, path, text, type KeySchema } from '../../base/schemas.js';

const keys = {
  text: text.describe('The label, such as `v2`.'),
  href: link.optional().describe('Where that version is served. It is used as written.'),
  current: z.boolean().optional().describe('Marks the version that this site documents.'),
};

export const linkedVersion: z.ZodType<Version, Version> = z
  .strictObject(keys)
  .meta({ typeName: 'Version' });

export const versionsSchema: KeySchema<'versions'> = z.array(
  z.strictObject({
    ...keys,
    folder: text
      .optional()
      .describe("A folder of the site that has this version's `content/`, such as `versions/v1`."),
    path: path
      .optional()
      .describe("Where that folder's pages are served. Defaults to its name: `/v1`."),
    unreleased: z
      .boolean()
      .optional()
      .describe(
        "Makes that folder's pages say that they are not released yet, and not that they are old.",
      ),
  }),
);
