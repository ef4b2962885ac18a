import { findNearest } from '@vitrine/docs-core';
import ts from 'typescript';
import type { ConfigProblem } from '../base/diagnostics/diagnostic.js';
import { findTsconfig } from '../base/files/find-tsconfig.js';
import { isFile } from '../base/files/site-path.js';
import type { Inspection } from '../compile-site.js';
import { listSyntax } from '../modules/syntax/top-level.js';
import type { Reference, Row } from '../reference/reference.js';
import type { LoadedPage } from '../site/load-page.js';
import { createDemoReader } from './demos/list-demos.js';
import type { PropCoverage } from './finding.js';
import { readTypeSettings } from './types/type-settings.js';

const NAME = /[\p{ID_Continue}$]+(?:-[\p{ID_Continue}$]+)*/gu;

/** What a guide, with its demos, says anywhere, and what it says as code. */
interface Mentions {
  path: string;
  words: Set<string>;
  code: Set<string>;
}

function readMentions({ path, files: [{ parsed }] }: LoadedPage, demos: ts.SourceFile[]): Mentions {
  const markdown = parsed.twin.body.filter((part) => typeof part === 'string').join(' ');
  const spans = [...markdown.matchAll(/(?<!`)(`+)(?!`)([^]*?)(?<!`)\1(?!`)/g)].map(
    ([, , code = '']) => code,
  );
  const nodes = demos.flatMap((demo) => listSyntax(demo));
  const passed = nodes.flatMap((node) =>
    ts.isJsxAttribute(node) ||
    ts.isPropertyAssignment(node) ||
    ts.isShorthandPropertyAssignment(node)
      ? node.name.getText()
      : [],
  );
  const named = nodes.filter(ts.isIdentifier).map(({ text }) => text);
  const toSet = (texts: string[]) => new Set(texts.join(' ').match(NAME));
  return {
    path,
    words: toSet([markdown, ...parsed.frontMatter.components, ...named]),
    code: toSet([...spans, ...passed]),
  };
}

/** Its own props and the shared ones, without those that need no mention. */
function listProps({ sections, shared = [] }: Reference, all: Reference[]): Row[] {
  const borrowed = shared.flatMap(({ name, props }) => {
    const rows = all.find((each) => each.name === name)?.sections.flatMap(({ rows }) => rows);
    return rows?.filter((row) => props.includes(row.name)) ?? [];
  });
  const own = sections.filter(({ kind }) => kind === 'props').flatMap(({ rows }) => rows);
  return [...own, ...borrowed].filter(({ name, deprecated }) => !deprecated && name !== 'children');
}

/** Components have the same prop when they describe it alike, as two that extend one type do. */
function identify({ name, description }: Row, owner: Reference): string {
  return JSON.stringify([owner.entry, name, description?.text ?? owner.name]);
}

/**
 * A prop is mentioned when its name is in the code of a guide, or is passed in one of its demos, and
 * that guide names a component which has the prop.
 */
export function measureCoverage(
  { root, content }: Inspection,
  isWanted: (path: string) => boolean,
): PropCoverage[] {
  const { references } = content.api;
  const { options } = readTypeSettings(root, findTsconfig(root, isFile));
  const readDemos = createDemoReader(root, options);
  const guides = content.pages
    .filter(({ api, kind }) => !api && kind !== 'playground')
    .map((page) => readMentions(page, readDemos(page.files[0])));
  const components = references
    .filter(({ kind }) => kind === 'component')
    .map((reference) => ({
      reference,
      props: listProps(reference, references),
      // `Tabs.Root` needs both of its words.
      guides: guides.filter(({ words }) => reference.name.split('.').every((w) => words.has(w))),
    }));
  const mentioned = new Set(
    components.flatMap(({ reference, props, guides }) =>
      props
        .filter(({ name }) => guides.some(({ code }) => code.has(name)))
        .map((row) => identify(row, reference)),
    ),
  );
  return components
    .filter(({ reference, guides }) => [reference, ...guides].some(({ path }) => isWanted(path)))
    .filter(({ props }) => props.length > 0)
    .map(({ reference, props }) => ({
      name: reference.name,
      page: reference.path,
      total: props.length,
      missing: props.filter((row) => !mentioned.has(identify(row, reference))).map((r) => r.name),
    }));
}

/** Holds the components that `check.coverage` names to their percentages. */
export function checkCoverage(
  coverage: PropCoverage[],
  required: Record<string, number>,
): ConfigProblem[] {
  return Object.entries(required).flatMap(([name, percent]): ConfigProblem[] => {
    const at = ['check', 'coverage', name];
    const found = coverage.filter((each) => each.name === name);
    if (found.length === 0) {
      const nearest = findNearest(name, new Set(coverage.map((each) => each.name)));
      const message = `"${name}" is not a component with props in the API reference.`;
      const hint = nearest
        ? `Did you mean "${nearest}"?`
        : 'Remove it, or add its library to "api".';
      return [{ at, code: 'coverage', severity: 'warning', message, hint }];
    }
    return found
      .filter(({ total, missing }) => (total - missing.length) * 100 < percent * total)
      .map(({ total, missing }) => ({
        at,
        code: 'coverage',
        severity: 'warning',
        message: `The guides and demos mention ${total - missing.length} of the ${total} props of ${name}, which is under ${percent}%.`,
        hint: `Write about these, or use them in a demo: ${missing.join(', ')}.`,
      }));
  });
}
