import { resolve } from 'node:path';
import { extractApi, type ApiExport } from '@vitrine/docs-api';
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
    const target = symbol.flags & Flags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    // TypeDoc gives these no page.
    if (target.getJsDocTags(checker).some(({ name }) => /^(ignore|hidden)$/.test(name))) return [];
    const { flags } = target;
    return KINDS.filter(({ flag }) => flags & flag).map(({ folder }) => ({
      name: symbol.name,
      folder,
    }));
  });
}

/** Where each name is in our reference. An export's own name wins over another's alias. */
function listUrls(exports: ApiExport[]): Map<string, string> {
  const urlOf = ({ path, anchor }: ApiExport) => toPath(path) + (anchor ? `#${anchor}` : '');
  const listed = exports.filter(({ isRelated }) => !isRelated);
  return new Map([
    ...exports.map((each) => [each.name, urlOf(each)] as const),
    ...listed.flatMap((each) =>
      (each.aliases ?? []).map(({ name }) => [name, urlOf(each)] as const),
    ),
    ...listed.map((each) => [each.name, urlOf(each)] as const),
  ]);
}

/** Our anchor for each of TypeDoc's, which is a member's name in lower case. */
function listAnchors({ path, sections, shared = [] }: ApiExport): [string, string][] {
  const namesIn = (kinds: RegExp) =>
    sections
      .filter(({ kind }) => kinds.test(kind))
      .flatMap(({ rows }) => rows.map(({ name }) => name));
  const toPair =
    (prefix: string) =>
    (name: string): [string, string] => [
      `${toPath(path)}#${name.toLowerCase()}`,
      `#${prefix}-${name}`,
    ];
  const props = [...namesIn(/^(prop|inherited|methods)/), ...shared.flatMap((each) => each.props)];
  return [...namesIn(/^members$/).map(toPair('member')), ...props.map(toPair('prop'))];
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
  const { exports } = extractApi({
    root: library.folder,
    libraries: [{ path, from: `./${pathFrom(library.folder, entry)}` }],
  });
  const pages = exports.filter(({ anchor }) => !anchor);
  const urls = listUrls(exports);
  for (const { name, folder } of old)
    site.redirects.set(`${path}/${folder}/${name}`, urls.get(name) ?? path);
  site.api = [{ path, from: `./${placeOf(source, entry)}`, importFrom: library.name }];
  site.apiPaths = [path, ...pages.map((each) => toPath(each.path))];
  site.apiEntry = entry;
  site.anchors = new Map(pages.flatMap(listAnchors));
  const message = `Vitrine's API reference takes the place of TypeDoc's, and reads a copy of the library. Point "api" in the config at the library itself.`;
  source.reportAt(site.config, 'typedoc', message);

  const lacking = [...new Set(old.map(({ name }) => name))].filter((name) => !urls.has(name));
  if (lacking.length > 0) {
    const note = `The reference has no page for ${lacking.join(', ')}. Links to those lead to its index.`;
    source.reportAt(site.config, 'typedoc', note, 'change');
  }

  const paths = new Map(pages.map((each) => [each.name, toPath(each.path)]));
  const children = KINDS.map(({ folder, label }) => ({
    label,
    children: old
      .filter((each) => each.folder === folder)
      .map(({ name }) => ({ path: paths.get(name), label: name })),
  }));
  return [{ label: 'API reference', path, children }];
}
