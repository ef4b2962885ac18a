import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyEdits, decodeText, isFile, type Edit } from '@vitrine/docs-content/files';
import ts from 'typescript';
import { findAll, nameOf, parseScript, quote } from '../static/syntax.js';
import type { Fields } from '../static/values.js';
import { hashContent } from './files.js';
import { listPlugins, printValue } from './print-value.js';

export interface ConfigPlan {
  file: string;
  text: string;
  /** The keys whose values are the author's. */
  kept: string[];
  record: Map<string, string>;
}

interface Options {
  root: string;
  starter: string | undefined;
  force: boolean;
  record: Map<string, string>;
  /** Keys of the starter's that have to stay. */
  needed: string[];
}

/** A formatter's spaces, quotes and commas are no edit. */
const hashValue = (code: string) => hashContent(code.replace(/[\s'"\\]+|,(?=\s*[\]}])/g, ''));

function openConfig(folder: string) {
  const file =
    ['ts', 'mts', 'js', 'mjs']
      .map((type) => `vitrine.config.${type}`)
      .find((name) => isFile(join(folder, name))) ?? 'vitrine.config.ts';
  const text = isFile(join(folder, file))
    ? decodeText(readFileSync(join(folder, file)))
    : 'export default {};\n';
  const objects = findAll(parseScript(file, text), ts.isObjectLiteralExpression);
  const isConfig = ({ parent }: ts.Node) =>
    ts.isExportAssignment(parent) ||
    (ts.isCallExpression(parent) && parent.expression.getText() === 'defineConfig');
  const object =
    objects.find(isConfig) ??
    objects.find(({ properties }) => properties.some((each) => nameOf(each) === 'title'));
  if (!object)
    throw new Error(
      `${file} does not write out its settings as an object, so the import cannot add to them.`,
    );
  const hashes = new Map(
    object.properties.map((each) => [
      nameOf(each),
      hashValue(ts.isPropertyAssignment(each) ? each.initializer.getText() : each.getText()),
    ]),
  );
  return { file, text, object, hashes };
}

/** Sets the import's keys in the site's config. A key that the author has set or removed stays so. */
export function mergeConfig(
  settings: Fields,
  { root, starter, force, record, needed }: Options,
): ConfigPlan {
  const { file, text, object, hashes } = openConfig(root);
  const starters = starter ? openConfig(starter).hashes : new Map<string, string>();
  const isOurs = (key: string) => [record.get(key), starters.get(key)].includes(hashes.get(key));
  const plan: ConfigPlan = { file, text, kept: [], record: new Map() };
  const values = new Map<string, string>();

  for (const [key, value] of Object.entries(settings)) {
    const code = printValue(value, '  ', `${key}: `);
    const isAuthors = hashes.has(key)
      ? !isOurs(key) && hashes.get(key) !== hashValue(code)
      : record.has(key);
    if (isAuthors && !force) plan.kept.push(key);
    else values.set(key, code);
    const hash = values.has(key) ? hashValue(code) : record.get(key);
    if (hash) plan.record.set(key, hash);
  }

  const edits = object.properties.flatMap((property): Edit[] => {
    const key = nameOf(property) ?? '';
    const code = values.get(key);
    if (code !== undefined)
      return hashValue(code) === hashes.get(key)
        ? []
        : [{ start: property.getStart(), end: property.end, text: `${key}: ${code}` }];
    if (!key || !isOurs(key) || needed.includes(key)) return [];
    return [
      {
        start: property.pos,
        end: property.end + (/^\s*,/.exec(text.slice(property.end))?.[0].length ?? 0),
        text: '',
      },
    ];
  });
  const added = [...values]
    .filter(([key]) => !hashes.has(key))
    .map(([key, code]) => `\n  ${key}: ${code},`);
  if (added.length > 0) {
    const { end, hasTrailingComma } = object.properties;
    const last = object.properties.at(-1);
    const needsComma =
      last && !hasTrailingComma && !edits.some((edit) => edit.start === last.pos && !edit.text);
    edits.push({
      start: end,
      end,
      text:
        (needsComma ? ',' : '') +
        added.join('') +
        (text.slice(end, object.end).includes('\n') ? '' : '\n'),
    });
  }
  const imports = listPlugins([...values.keys()].map((key) => settings[key]))
    .filter(({ name }) => !text.includes(`import ${name} `))
    .map(({ name, specifier }) => `import ${name} from ${quote(specifier)};\n`);
  return { ...plan, text: imports.join('') + applyEdits(text, edits) };
}
