import { escapeHtml, type ApiRow, type ApiTypePart } from '@vitrine/docs-core';
import type { Row } from '../reference.js';
import { code, type Writer } from './writer.js';

export function toApiRow(row: Row, id: string, writer: Writer): ApiRow {
  const { name, required, requiredWhen, className, description, deprecated, definitions } = row;
  return {
    id,
    name,
    type: writer.parts(row.type),
    ...(definitions && {
      definitions: definitions.map((each) => ({ ...each, type: writer.parts(each.type) })),
    }),
    ...(row.default && { default: writer.markdown(row.default) }),
    ...(required && { required }),
    ...(requiredWhen && { requiredWhen }),
    ...(deprecated && { deprecated: writer.markdown(deprecated) }),
    ...(description && { description: writer.markdown(description), text: description.text }),
    ...(className && { className }),
  };
}

function writeType(parts: ApiTypePart[], writer: Writer): string {
  const pieces = writer
    .parts(parts)
    .map(({ text, href }) =>
      href ? `<a href="${escapeHtml(href)}">${escapeHtml(text)}</a>` : escapeHtml(text),
    );
  return pieces.join('');
}

/** A term with two descriptions: what it takes, and what it does. */
export function writeRow(row: Row, id: string, writer: Writer): string {
  const { message, lang } = writer;
  const badge = (kind: string) =>
    ` <span class="vt-badge" data-badge="${kind}">${message(`api.${kind}`)}</span>`;
  const term = [
    `<a href="#${escapeHtml(encodeURI(id))}">${escapeHtml(row.name)}</a>`,
    row.required && badge('required'),
    row.deprecated && badge('deprecated'),
    writer.badge(row.plan),
  ];
  const facts = [
    row.type.length > 0 && `<code>${writeType(row.type, writer)}</code>`,
    row.className && code(`.${row.className}`),
    ...(row.definitions ?? []).map(
      ({ name, type }) =>
        `<small><code>${escapeHtml(name)} = ${writeType(type, writer)}</code></small>`,
    ),
    row.default &&
      `<div>${message('api.default')} ${lang ? `<span${lang}>${writer.html(row.default)}</span>` : writer.html(row.default)}</div>`,
    row.requiredWhen &&
      `<div>${message('api.requiredWhen', { condition: code(row.requiredWhen) })}</div>`,
  ];
  const meaning = [
    row.deprecated?.html && `<div class="vt-api-deprecated">${writer.html(row.deprecated)}</div>`,
    row.description && writer.html(row.description),
  ];
  const wrap = (open: string, pieces: unknown[]): string => {
    const html = pieces.filter(Boolean).join('');
    return html && `<dd${open}>${html}</dd>`;
  };
  const descriptions = wrap(' class="vt-api-type"', facts) + wrap(lang, meaning);
  return `<div id="${escapeHtml(id)}"><dt>${term.filter(Boolean).join('')}</dt>${descriptions || '<dd></dd>'}</div>`;
}
