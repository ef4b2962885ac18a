import { listBlocks, type ApiRow, type ApiTypePart, type McpPageDetails } from '@vitrine/docs-core';
import { writeMarkdown } from '../../base/write-markdown.js';
import type { SitePage } from '../../site/site-page.js';

const toCode = (value: string) =>
  writeMarkdown([{ type: 'paragraph', children: [{ type: 'inlineCode', value }] }]).trim();
const toType = (parts: ApiTypePart[]) => toCode(parts.map(({ text }) => text).join(''));

/** For an assistant, and so in English, as the server's own words are. */
function describeRow(row: ApiRow, isUnmarked = false): string {
  const { type, typeByMode = [], definitions = [], requiredWhen, onlyWhen, deprecated } = row;
  const facts = [
    type.length > 0 && `Type: ${toType(type)}`,
    ...typeByMode.map((each) => `With ${toCode(each.when)}: ${toType(each.type)}`),
    ...definitions.map(({ name, type, package: from }) =>
      from ? `${toCode(name)} is from ${toCode(from)}` : `${toCode(name)} is ${toType(type)}`,
    ),
    row.className && `Class name: ${toCode(row.className)}`,
    requiredWhen
      ? `Required with ${toCode(requiredWhen)}`
      : row.required && !isUnmarked && 'Required',
    onlyWhen && `Only with ${toCode(onlyWhen)}`,
    row.default && `Default: ${row.default}`,
    row.plan && `Plan: ${row.plan}`,
    row.since && `New in ${row.since}`,
    deprecated !== undefined && `Deprecated. ${deprecated}`.trim(),
  ];
  const list = facts.flatMap((fact) => (fact ? `- ${fact}` : [])).join('\n');
  return [list, row.description].filter(Boolean).join('\n\n');
}

/** The details of a page, from its versions in each language. */
export function describePage(versions: SitePage[]): McpPageDetails {
  const model = versions[0]?.model;
  // A guide's tables repeat those of the reference.
  const tables = listBlocks(model?.api ? model.body : []).flatMap((block) =>
    block.type === 'api'
      ? block.sections.map((section) => ({ owner: block.name, ...section }))
      : [],
  );
  return {
    headings: Object.fromEntries(
      versions.map(({ model: { language }, sections }) => [
        language,
        sections.slice(1).map(({ id, title }) => [id, title]),
      ]),
    ),
    members: tables.flatMap(({ owner, title: section, rows, isUnmarked }) =>
      rows
        .filter(({ name }) => name)
        .map((row) => {
          const { name, className, id } = row;
          return { owner, section, name, className, id, markdown: describeRow(row, isUnmarked) };
        }),
    ),
    shared: tables.flatMap(({ owner, shared = [] }) =>
      shared.map(({ name, props }) => ({
        owner,
        from: name,
        names: props.map((prop) => prop.name),
      })),
    ),
  };
}
