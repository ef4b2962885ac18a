import type { ApiBlock, ApiRow } from '@vitrine/docs-core';
import type { RootContent } from 'mdast';
import { passMarkdown } from '../../base/write-markdown.js';
import { listNodes } from '../../pages/list-nodes.js';
import type { SitePage } from '../../site/site-page.js';

const listUrls = (children: RootContent[]): string[] =>
  listNodes({ type: 'root', children }).flatMap((node) => ('url' in node ? node.url : []));

function listRowLinks(row: ApiRow): string[] {
  const types = [row, ...(row.typeByMode ?? []), ...(row.definitions ?? [])];
  return [
    ...types.flatMap(({ type }) => type.flatMap(({ href }) => href ?? [])),
    ...listUrls(
      [row.default, row.deprecated, row.description].flatMap((text) => passMarkdown(text)),
    ),
  ];
}

function listTableLinks({ sections }: ApiBlock): string[] {
  return sections.flatMap(({ rows, shared = [] }) => [
    ...rows.flatMap(listRowLinks),
    ...shared.flatMap((group) => [group, ...group.props].map(({ href }) => href)),
  ]);
}

/** The links of a twin that its page's author did not write: those of the reference, and of each `ApiTable`. */
export function listGeneratedLinks({ generated, context }: SitePage): Set<string> {
  const tables = context.blocks.filter((block) => block?.type === 'api');
  return new Set(
    [...generated, ...tables].flatMap((part) =>
      typeof part === 'function' ? listUrls(part()) : listTableLinks(part),
    ),
  );
}
