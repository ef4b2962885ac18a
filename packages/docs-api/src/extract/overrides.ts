import { findNearest } from '@vitrine/docs-core';
import { toComment, toDefault } from '../comments/comment.js';
import { toHref } from '../comments/links.js';
import type { PageContext } from '../context.js';
import type { ApiProblem, Row, Section } from '../model.js';
import type { ApiLibrary, RowOverride } from '../options.js';

function describeUnknown(at: PropertyKey[], message: string, names: string[]): ApiProblem {
  const nearest = findNearest(String(at.at(-1)), names);
  return {
    code: 'api-override',
    at,
    message,
    hint: nearest ? `Did you mean "${nearest}"?` : 'Remove the override.',
  };
}

export function checkOverriddenPages(
  { overrides = {}, path = '/' }: ApiLibrary,
  entry: number,
  pages: { name: string }[],
  problems: ApiProblem[],
): void {
  const names = pages.map(({ name }) => name);
  for (const name of Object.keys(overrides).filter((each) => !names.includes(each))) {
    const message = `The API reference at ${path} has no page "${name}" to override.`;
    problems.push(describeUnknown([entry, 'overrides', name], message, names));
  }
}

function getKey({ kind }: Section, { name }: Row): string {
  const isBare = ['props', 'inherited', 'properties', 'methods', 'parameters'].includes(kind);
  return isBare ? name : `${kind}.${name}`;
}

/** Also takes out empty sections, and optional rows such as `__vars` that no override asks for. */
export function applyOverrides(
  sections: Section[],
  context: PageContext,
  problems: ApiProblem[],
): Section[] {
  const { name, entry, isRelated } = context.page;
  const overrides = new Map(Object.entries((!isRelated && context.config.overrides?.[name]) || {}));
  const keys = sections.flatMap((section) => section.rows.map((row) => getKey(section, row)));
  for (const key of [...overrides.keys()].filter((each) => !keys.includes(each))) {
    const message = `"${name}" has no row "${key}" to override.`;
    problems.push(describeUnknown([entry, 'overrides', name, key], message, keys));
  }
  return sections
    .map((section) => ({
      ...section,
      rows: section.rows.flatMap((row) => {
        const override = overrides.get(getKey(section, row));
        const isPrivate = /(^|\.)__/.test(row.name) && !row.required;
        if (override === undefined) return isPrivate ? [] : row;
        return override === false ? [] : overrideRow(row, override, context);
      }),
    }))
    .filter(({ rows }) => rows.length > 0);
}

function overrideRow(row: Row, override: RowOverride, context: PageContext): Row {
  const { type, default: value, description, required, deprecated } = override;
  function toPart(text: string) {
    const page = context.findPage(text);
    return { text, href: page && toHref(page) };
  }
  return {
    ...row,
    ...(type && {
      type: type.split(/\b/).map(toPart),
      definitions: undefined,
      typeByMode: undefined,
    }),
    ...(value && { default: toDefault(value, context) }),
    ...(description !== undefined && { description: toComment(description, context) }),
    ...(required !== undefined && { required, requiredWhen: undefined }),
    ...(deprecated !== undefined && {
      deprecated: deprecated === false ? undefined : toComment(deprecated, context),
    }),
  };
}
