import { resolve } from 'node:path';
import { extractApi } from '@vitrine/docs-api';
import { pathFrom } from '@vitrine/docs-content/files';
import ts from 'typescript';
import type { Mount, NavItem, Source, SourceSite } from '../../source/model.js';
import { createCarrier } from '../../code/carrier.js';
import { placeOf, wayTo } from '../../output.js';
import { toPath } from '../../source/pages.js';
import { toText, toTexts, type Fields } from '../../static/values.js';

const { SymbolFlags: Flags } = ts;
const KINDS = [
  { folder: 'functions', label: 'Functions', flag: Flags.Function },
  { folder: 'classes', label: 'Classes', flag: Flags.Class },
  { folder: 'interfaces', label: 'Interfaces', flag: Flags.Interface },
  { folder: 'type-aliases', label: 'Types', flag: Flags.TypeAlias },
  { folder: 'enumerations', label: 'Enumerations', flag: Flags.Enum },
  { folder: 'variables', label: 'Variables', flag: Flags.Variable },
];

/** The name of each export, and where TypeDoc's Markdown put it. */
function listOldPages(entry: string): { name: string; folder: string }[] {
  const options = {
    noLib: true,
    types: [],
    jsx: ts.JsxEmit.Preserve,
    module: ts.ModuleKind.Preserve,
  };
  const program = ts.createProgram([entry], options);
  const checker = program.getTypeChecker();
  const script = program.getSourceFile(entry);
  const module = script && checker.getSymbolAtLocation(script);
  return (module ? checker.getExportsOfModule(module) : []).flatMap((symbol) => {
    const { flags } = symbol.flags & Flags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return KINDS.filter(({ flag }) => flags & flag).map(({ folder }) => ({
      name: symbol.name,
      folder,
    }));
  });
}

/** Our API reference takes the place of the pages that the TypeDoc plugin writes during a build. */
export function replaceTypedoc(
  source: Source,
  site: SourceSite,
  options: Fields,
  docs: Mount,
): NavItem[] {
  const entry = toTexts(options.entryPoints)
    .map((path) => resolve(source.folder, path))
    .find(source.has);
  const library = entry && source.workspace.findOwner(entry);
  const out = resolve(source.folder, toText(options.out) ?? 'docs/api');
  const path = toPath(
    docs.path,
    pathFrom(docs.folder, out).startsWith('.') ? 'api' : pathFrom(docs.folder, out),
  );
  if (site.pages.some((page) => page.path.startsWith(`${path}/`))) return [];
  const wanted = { specifier: wayTo(site.config, entry ?? ''), imported: '*' };
  if (
    !entry ||
    !library ||
    createCarrier(source, { files: new Map(), packages: new Map() }, false).findObstacle(
      wanted,
      site.config,
    )
  ) {
    source.reportAt(
      site.config,
      'typedoc',
      'The pages that TypeDoc makes are left out. Add "api" to the config for a reference.',
    );
    return [];
  }

  const old = listOldPages(entry).sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const names = [...new Set(old.map(({ name }) => name))];
  const { exports } = extractApi({
    root: library.folder,
    libraries: [{ path, from: `./${pathFrom(library.folder, entry)}`, exports: names }],
  });
  const paths = new Map(exports.map((each) => [each.name, toPath(each.path)]));
  for (const { name, folder } of old)
    site.redirects.set(`${path}/${folder}/${name}`, paths.get(name) ?? path);
  site.api = [
    {
      path,
      from: `./${placeOf(source, entry)}`,
      importFrom: library.name,
      exports: [...paths.keys()],
    },
  ];
  site.apiPaths = [path, ...paths.values()];
  site.apiEntry = entry;
  site.anchors = new Map(
    exports.flatMap((each) =>
      each.sections
        .filter(({ kind }) => /^(prop|inherited)/.test(kind))
        .flatMap(({ rows }) =>
          rows.map(
            ({ name }) => [`${toPath(each.path)}#${name.toLowerCase()}`, `#prop-${name}`] as const,
          ),
        ),
    ),
  );
  const message = `Vitrine's API reference takes the place of TypeDoc's, and reads a copy of the library. Point "api" in the config at the library itself.`;
  source.reportAt(site.config, 'typedoc', message);

  if (paths.size < names.length) {
    const lacking = `${names.length - paths.size} exports, such as plain functions, have no page in the reference. Links to them lead to its index.`;
    source.reportAt(site.config, 'typedoc', lacking, 'change');
  }

  const children = KINDS.map(({ folder, label }) => ({
    label,
    children: old
      .filter((each) => each.folder === folder)
      .map(({ name }) => ({ path: paths.get(name), label: name })),
  }));
  return [{ label: 'API reference', path, children }];
}
