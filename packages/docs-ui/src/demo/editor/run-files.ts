import type { DemoFile } from '@vitrine/docs-core';
import type { Translate } from '@vitrine/docs-i18n';
import { transform, type Transform } from 'sucrase';
import type { LoadedModule } from '../../context/host.js';
import type { Guard } from './guards/guard.js';
import { GUARD, instrument } from './guards/instrument.js';
import { getSourceUrl, LocatedError } from './problem.js';
import { resolveFile } from './resolve-file.js';

type Exports = Record<string, unknown>;

function transpile({ path, code }: DemoFile): string {
  const transforms: Transform[] = ['imports'];
  if (/\.m?tsx?$/.test(path)) transforms.push('typescript');
  if (!/\.m?ts$/.test(path)) transforms.push('jsx');
  try {
    const options = {
      jsxRuntime: 'automatic',
      production: true,
      disableESTransforms: true,
    } as const;
    return instrument(transform(code, { transforms, ...options }).code);
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const cause = message.replace(/ \(\d+:\d+\)$/, '');
    throw new LocatedError({ message: cause, file: path, line: loc?.line });
  }
}

function readJson({ path, code }: DemoFile): Exports {
  try {
    const data = JSON.parse(code) as Exports;
    return { ...data, default: data };
  } catch (error) {
    throw new LocatedError({ message: (error as Error).message, file: path });
  }
}

/** Runs a demo's files, the entry first, and gives its component. `scope` holds its packages. */
export function runFiles(
  files: DemoFile[],
  scope: Record<string, object>,
  { id, guard }: { id: number; guard: Guard },
  t: Translate,
): LoadedModule['default'] {
  const packages = new Map(Object.entries({ ...scope, ...guard.packages }));
  const loaded = new Map<string, Exports>();

  function load(file: DemoFile): Exports {
    const known = loaded.get(file.path);
    if (known) return known;
    if (file.bundled) return { ...packages.get(file.bundled), __esModule: true };
    if (file.path.endsWith('.css'))
      return { __esModule: true, ...file.classes, default: file.classes };
    if (file.path.endsWith('.json')) return { __esModule: true, ...readJson(file) };

    const exports: Exports = {};
    // Before it runs, so that files can import each other.
    loaded.set(file.path, exports);
    const source = `(function(require,exports,${GUARD}){${transpile(file)}\n})\n//# sourceURL=${getSourceUrl(id, file.path)}`;
    // Unlike `new Function`, an indirect `eval` adds no lines above the code.
    const run = (0, eval)(source) as (...args: unknown[]) => void;
    run((specifier: string) => importFrom(file, specifier), exports, guard.forFile(file.path));
    return exports;
  }

  function importFrom(importer: DemoFile, specifier: string): Exports {
    const file = specifier.startsWith('.') && resolveFile(specifier, importer.path, files);
    if (file) return load(file);
    // The page already has the stylesheets of packages.
    if (/^[^.].*\.css$/.test(specifier)) return {};
    const namespace = packages.get(specifier);
    if (!namespace) throw new Error(t('demo.unknownImport', { name: specifier }));

    const exports: Exports = { ...namespace, __esModule: true };
    const namespaceImports = importer.code.matchAll(/\*\s*(?:as\s+\S+\s+)?from\s*['"](.+?)['"]/g);
    if ([...namespaceImports].some(([, name]) => name === specifier)) return exports;
    return new Proxy(exports, {
      get(target, name) {
        // `await import()` asks for `then`.
        if (name in target || typeof name === 'symbol' || name === 'then')
          return Reflect.get(target, name);
        throw new Error(t('demo.unknownExport', { module: specifier, name }));
      },
    });
  }

  const [entry] = files;
  const Component = entry && load(entry).default;
  // `memo` and `forwardRef` give objects.
  if (
    typeof Component !== 'function' &&
    !(Component instanceof Object && '$$typeof' in Component)
  ) {
    throw new Error(t('demo.noDefaultExport'));
  }
  return Component as LoadedModule['default'];
}
