import { decodePath } from '@vitrine/docs-core';
import type { Config } from '../base/config-types.js';
import type { ConfigProblem } from '../base/diagnostics/diagnostic.js';
import { findPublicFile } from '../base/files/public-file.js';

export function getLogos({ logo }: Config): { light?: string; dark?: string } {
  return typeof logo === 'object' ? logo : { light: logo };
}

/** The checks that look at more than one key, or at the disk. */
export function checkConfig(roots: string[], config: Config): ConfigProblem[] {
  const codes = (config.languages ?? []).map((item) =>
    (typeof item === 'string' ? item : item.code).toLowerCase(),
  );
  const problems = [
    ...findRepeats('languages', codes),
    ...findRepeats(
      'products',
      config.products.map(({ id }) => id),
    ),
  ];
  const { favicon, socialImage } = config;
  const { light, dark } = getLogos(config);
  const images: [at: string[], path: string | undefined][] = [
    [['logo', 'light'], light],
    [['logo', 'dark'], dark],
    [['favicon'], favicon],
    [['socialImage'], socialImage],
  ];
  for (const [at, path] of images) {
    if (path === undefined || findPublicFile(roots, path)) continue;
    problems.push({
      code: 'missing-file',
      at,
      message: `The ${at[0]} "${path}" is not a file in public/.`,
      hint: 'Put the image in public/, and give its path from there, such as "/logo.svg".',
    });
  }
  const urlPath = config.url && decodePath(new URL(config.url).pathname).replace(/\/$/, '');
  if (urlPath && urlPath !== config.basePath) {
    problems.push({
      code: 'config-value',
      at: ['url'],
      message: `The site's URL "${config.url}" has a path that is not its base path.`,
      hint: `Give the origin alone, and set basePath: '${urlPath}'.`,
    });
  }
  return problems;
}

function findRepeats(key: string, names: string[]): ConfigProblem[] {
  return names.flatMap((name, index) =>
    names.indexOf(name) === index
      ? []
      : {
          code: 'config-value',
          at: [key, index],
          message: `"${key}" lists "${name}" twice.`,
          hint: 'Keep one of them.',
        },
  );
}
