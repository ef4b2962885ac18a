import { isBuiltin } from 'node:module';
import { dirname, resolve } from 'node:path';
import { toPackageName } from '@vitrine/docs-core';
import type { Problem } from '../../base/diagnostics/diagnostic.js';
import { ancestors, isInside, pathFrom } from '../../base/files/site-path.js';
import { memoize } from '../../base/memoize.js';
import type { DemoContext } from '../context.js';
import { readManifest, typesPackageOf } from '../packages/installed.js';
import { createResolver, isRelative, pathOf } from '../resolve/resolver.js';
import { isStorybook } from '../storybook/specifiers.js';
import { STAND_INS_FILE } from '../storybook/stand-ins.js';
import type { Link, Reference } from '../types.js';

/** The site's framework and our own compiler supply these. */
const PROVIDED = ['react', 'react-dom', 'tailwindcss'];

/** A problem's message here continues `file:line imports "x", `. */
export type Linker = (reference: Reference, importer: string) => Link | Problem;

const refuse = (message: string, hint: string): Problem => ({ code: 'import', message, hint });

/** Tells a demo's own files from the packages that it uses, and explains a reference that is neither. */
export function createLinker(context: DemoContext): Linker {
  const { root, disk, findPackage } = context;
  const resolveImport = createResolver(context, 'demo');
  const manifestAt = memoize(readManifest);

  const homeOf = (file: string) => ancestors(dirname(file)).find(manifestAt);

  function explainMissing(specifier: string, importer: string): Problem {
    const path = pathOf(specifier, importer);
    const found = disk.suggest(path);
    const guess =
      found && found !== path && pathFrom(dirname(importer), found).replace(/\.[jt]sx?$/, '');
    return refuse(
      'which does not exist.',
      guess
        ? `Did you mean "${guess.startsWith('../') ? guess : `./${guess}`}"?`
        : 'Create the file, or correct the path.',
    );
  }

  return (reference, importer) => {
    const { specifier, use } = reference;
    if (specifier.startsWith('/')) {
      return refuse('which is an absolute path.', 'Use a path that starts with "./" or "../".');
    }
    if (isStorybook(specifier) && !importer.endsWith('.css')) {
      if (!/\.mdx\./i.test(importer)) return { ...reference, file: STAND_INS_FILE };
      return refuse(
        'which needs Storybook.',
        'Show a story with {{"demo": "Button.stories.tsx#Primary"}}, or have "vitrine import" rewrite the page.',
      );
    }
    const found = resolveImport(specifier, importer);
    const file = found.kind === 'file' ? found.file : undefined;
    if (file && !found.alias && !found.from) return { ...reference, file };
    if (isRelative(specifier)) return explainMissing(specifier, importer);

    const name = toPackageName(specifier);
    const isStyle = importer.endsWith('.css');
    const installed = findPackage(name, dirname(importer));
    const link: Link = { ...reference, package: { name, installed } };
    if (file && found.alias) {
      const aliased = ancestors(dirname(file))
        .map(manifestAt)
        .find((each) => each?.name === name);
      const isBeside = !isInside(root, importer) && homeOf(importer) === homeOf(file);
      if (!installed && !aliased && (isBeside || isInside(root, file)))
        return { ...reference, file };
      const css = file.endsWith('.css') && { file };
      return { ...reference, ...css, package: { name, installed, aliased } };
    }

    // The site's own package can be imported only through its `exports`.
    const from = installed ?? (found.from?.exports ? found.from : undefined);
    if (from) {
      if (use === 'type' || (specifier === name && !isStyle)) return link;
      if (file && (isStyle || file.endsWith('.css'))) return { ...link, file };
      if (found.kind !== 'missing') return link;
    } else {
      if (PROVIDED.includes(name)) return link;
      if (use === 'type' && findPackage(typesPackageOf(name), dirname(importer))) return link;
    }

    if (use === 'url') return explainMissing(specifier, importer);
    if (from) {
      return refuse(
        `which the package "${name}" does not provide.`,
        `Check the path against version ${from.version}, which is the one installed.`,
      );
    }
    if (isBuiltin(specifier)) {
      return refuse('which is part of Node.js.', 'Remove it: a demo runs in the browser.');
    }
    if (found.alias && !/^(@[\w.-]+\/)?[\w.-]+$/.test(name)) {
      return refuse(
        `an alias of ${pathFrom(root, resolve(root, found.alias))}, which does not exist.`,
        'Create the file, or correct the import or the alias.',
      );
    }
    return refuse(
      'which is neither an installed package nor a path alias of a file.',
      `Install "${name}" in the site, or start the path with "./" if it is a file.`,
    );
  };
}
