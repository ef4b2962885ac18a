import { expect, it } from 'vitest';
import { importDocs } from './import.js';

it.each([
  [['--force'], 'Name the folder of the site to import'],
  [['../website', '--yes'], '"--yes" is not an option of import, which takes only --force.'],
  [['../website'], 'This folder has no vitrine.config.ts.'],
])('refuses %j outside a site', async (args, message) => {
  await expect(importDocs(args)).rejects.toThrow(message);
});
