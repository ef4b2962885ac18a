import { dirname, join } from 'node:path';
import type { ApiExport } from '@vitrine/docs-api';
import type { Config } from '../base/config-types.js';
import { pathFrom } from '../base/files/site-path.js';
import { isRelative } from '../modules/resolve/resolver.js';

/** The demo that a playground starts from when it is given none. */
export function writePlainDemo(
  { name, imports: [way] }: ApiExport,
  specifier: string | undefined = way?.specifier,
): string {
  const imported = way?.name ?? name;
  const tag = name.replace(/^[^.]*/, () => imported);
  const literal = `'${JSON.stringify(specifier ?? '')
    .slice(1, -1)
    .replaceAll("'", "\\'")}'`;
  return `import ${way?.isDefault ? imported : `{ ${imported} }`} from ${literal};

export default function ${imported === 'Demo' ? 'Example' : 'Demo'}() {
  return <${tag} />;
}
`;
}

/** The way from a page to a library's source, for a site where its package's name leads nowhere. */
export function findSourcePath(
  { name, entry }: ApiExport,
  pageFile: string,
  { root, config }: { root: string; config: Config },
): string | undefined {
  const { from = [], exports = [] } = config.api[entry] ?? {};
  const own = exports.flatMap(
    (each) => (typeof each !== 'string' && each.name === name && each.from) || [],
  );
  const [file, other] = (own.length > 0 ? own : [from].flat()).filter(isRelative);
  if (!file || other) return undefined;
  return `./${pathFrom(dirname(join(root, pageFile)), join(root, file))}`;
}
