import type { ConfigProblem } from '../../config/config.js';
import { findNearest } from '../../diagnostics/find-nearest.js';
import type { ApiConfig, ApiRowOverride } from '../config.js';
import type { Description, Row, Section } from '../reference.js';
import { toComment, toDefault } from './comment.js';
import type { PageContext } from './context.js';

function describeUnknown(at: PropertyKey[], message: string, names: string[]): ConfigProblem {
  const nearest = findNearest(String(at.at(-1)), names);
  return { at, message, hint: nearest ? `Did you mean "${nearest}"?` : 'Remove the override.' };
}

export function checkOverriddenPages(
  { overrides = {}, path }: ApiConfig,
  entry: number,
  pages: { name: string }[],
  problems: ConfigProblem[],
): void {
  const names = pages.map(({ name }) => name);
  for (const name of Object.keys(overrides).filter((each) => !names.includes(each))) {
    const message = `The API reference at ${path} has no page "${name}" to override.`;
    problems.push(describeUnknown(['api', entry, 'overrides', name], message, names));
  }
}

function getKey({ kind }: Section, { name }: Row): string {
  return kind === 'slots' || kind === 'classes' || kind === 'returns' ? `${kind}.${name}` : name;
}

export function applyOverrides(
  reference: Description,
  context: PageContext,
  problems: ConfigProblem[],
): Description {
  const { name, entry, sections } = reference;
  const overrides = new Map(Object.entries(context.config.overrides?.[name] ?? {}));
  const keys = sections.flatMap((section) => section.rows.map((row) => getKey(section, row)));
  for (const key of [...overrides.keys()].filter((each) => !keys.includes(each))) {
    const message = `"${name}" has no row "${key}" to override.`;
    problems.push(describeUnknown(['api', entry, 'overrides', name, key], message, keys));
  }
  return {
    ...reference,
    sections: sections
      .map((section) => ({
        ...section,
        rows: section.rows.flatMap((row) => {
          const override = overrides.get(getKey(section, row));
          return override === false ? [] : overrideRow(row, override ?? {}, context);
        }),
      }))
      .filter(({ rows }) => rows.length > 0),
  };
}

function overrideRow(row: Row, override: ApiRowOverride, context: PageContext): Row {
  const { type, default: value, description, required, deprecated } = override;
  const toPart = (text: string) => ({ text, href: context.findPage(text) });
  return {
    ...row,
    ...(type && { type: type.split(/\b/).map(toPart), definitions: undefined }),
    ...(value && { default: toDefault(value, context) }),
    ...(description !== undefined && { description: toComment(description, context) }),
    ...(required !== undefined && { required, requiredWhen: undefined }),
    ...(deprecated !== undefined && {
      deprecated: deprecated === false ? undefined : toComment(deprecated, context),
    }),
  };
}
