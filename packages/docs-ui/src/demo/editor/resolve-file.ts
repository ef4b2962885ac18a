import type { DemoFile } from '@vitrine/docs-core';

const EXTENSIONS = ['.tsx', '.ts', '.jsx', '.js', '.mts', '.mjs', '.json'];

/** The file that a relative import names, by the rules of `DemoSource`. */
export function resolveFile(
  specifier: string,
  importer: string,
  files: DemoFile[],
): DemoFile | undefined {
  const segments = importer.split('/').slice(0, -1);
  for (const segment of specifier.split('/')) {
    if (segment === '..') {
      if (segments.pop() === undefined) return undefined;
    } else if (segment !== '.' && segment !== '') segments.push(segment);
  }
  const path = segments.join('/');
  const candidates = [
    path,
    ...EXTENSIONS.map((extension) => path + extension),
    path.replace(/\.(m?)js(x?)$/, '.$1ts$2'),
    path.replace(/\.js$/, '.tsx'),
    ...EXTENSIONS.map((extension) => [...segments, `index${extension}`].join('/')),
  ];
  return candidates.flatMap((candidate) => files.filter((file) => file.path === candidate))[0];
}
