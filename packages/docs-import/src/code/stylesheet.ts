import { basename } from 'node:path';
import type { Source } from '../source/model.js';
import type { Carrier } from './carrier.js';

/** Whether one of the site's own stylesheets works without the old tool. */
export const canCarryStyles = (source: Source, carrier: Carrier, file: string): boolean =>
  file.endsWith('.css') &&
  !/@import\s+['"](tailwindcss|fumadocs|nextra)/.test(source.read(file) ?? '') &&
  !carrier.findObstacle({ specifier: `./${basename(file)}`, imported: '*' }, file);
