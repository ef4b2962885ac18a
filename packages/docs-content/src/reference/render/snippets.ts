import type { ApiTypePart } from '@vitrine/docs-core';
import { toFence } from '../../base/write-markdown.js';
import type { Reference } from '../reference.js';
import { joinBodies, type Body } from './body.js';
import { writeType } from './code.js';
import type { Writer } from './writer.js';

export function writeImports({ imports, kind }: Reference): string {
  const specifiers = [...new Set(imports.map(({ specifier }) => specifier))];
  const lines = specifiers.map((from) => {
    const own = imports.filter(({ specifier }) => specifier === from);
    const isType = kind === 'interface' || own.every((each) => each.isType);
    const names = own.map((each) => (each.isType && !isType ? 'type ' : '') + each.name).join(', ');
    return `import ${isType ? 'type ' : ''}${own[0]?.isDefault ? names : `{ ${names} }`} from '${from}';`;
  });
  return lines.join('\n');
}

/** The page of each type that an export's rows link to. */
function listLinks({ name, sections }: Reference): Map<string, string> {
  const parts = sections.flatMap(({ rows }) =>
    rows.flatMap(({ type, definitions = [] }) => [
      ...type,
      ...definitions.flatMap((each) => each.type),
    ]),
  );
  return new Map(parts.flatMap(({ text, href }) => (href && text !== name ? [[text, href]] : [])));
}

/** A block of TypeScript. With `reference`, its names link to where they do in that one's rows. */
export function renderSnippet(source: string, writer: Writer, reference?: Reference): Body {
  const links = reference && listLinks(reference);
  const toParts = (line: string): ApiTypePart[] =>
    line
      .split(/('[^']*'|"[^"]*"|[\w$.]+(?![\w$.]|\??:))/)
      .map((text) => ({ text, href: links?.get(text) }));
  const html = source
    .split('\n')
    .map((line) => `<span class="line vt-wraps">${writeType(writer.parts(toParts(line)))}</span>`)
    .join('\n');
  return joinBodies({
    body: [{ type: 'code', language: 'ts', html }],
    twin: [() => [toFence(source, 'ts')]],
  });
}
