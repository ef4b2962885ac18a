import { escapeHtml, type ApiRow, type ApiTypePart } from '@vitrine/docs-core';
import type { Row } from '../reference.js';
import { code, writeName, writeType } from './code.js';
import type { Writer } from './writer.js';

/** Ends a row that has only its term. */
export const NOTHING_TO_SAY = '<dd></dd></div>';

const join = (pieces: unknown[]): string => pieces.filter(Boolean).join('');
const writeCode = (type: ApiTypePart[]): string => `<code>${writeType(type)}</code>`;

/** Its type, what the names in that stand for, its default, and the modes that have it. */
function listFacts(row: Row, data: ApiRow, writer: Writer): unknown[] {
  const { message, lang } = writer;
  const { name, type, typeByMode, className, definitions = [], requiredWhen, onlyWhen } = data;
  const when = (key: string, condition: string) => message(key, { condition: code(condition) });
  function writeValue(key: string, comment: Row['default']): string | undefined {
    const html = comment && writer.html(comment);
    return html && `<div>${message(key)} ${lang ? `<span${lang}>${html}</span>` : html}</div>`;
  }
  return [
    typeByMode
      ? join(
          typeByMode.map(
            (mode) =>
              `<div class="vt-api-by-mode"><span>${when('api.withMode', mode.when)}</span> ${writeCode(mode.type)}</div>`,
          ),
        )
      : name && type.length > 0 && writeCode(type),
    className && code(`.${className}`),
    ...definitions.map((each) =>
      each.type.length > 0
        ? `<small>${writeCode([{ text: `${each.name} = ` }, ...each.type])}</small>`
        : `<small>${message('api.fromPackage', { name: code(each.name), package: code(each.package ?? '') })}</small>`,
    ),
    writeValue('api.default', row.default),
    writeValue('api.value', row.value),
    onlyWhen && onlyWhen !== requiredWhen && `<div>${when('api.onlyWhen', onlyWhen)}</div>`,
    requiredWhen &&
      `<div>${when(onlyWhen === requiredWhen ? 'api.requiredOnlyWhen' : 'api.requiredWhen', requiredWhen)}</div>`,
  ];
}

/** A term with two descriptions: what it takes, and what it does. With no name, its type is the term. */
export function writeRow(row: Row, data: ApiRow, writer: Writer): string {
  const { id, name, type, required } = data;
  const badge = (kind: string) =>
    ` <span class="vt-badge" data-badge="${kind}">${writer.message(`api.${kind}`)}</span>`;
  const term = [
    name ? `<a href="#${escapeHtml(encodeURI(id))}">${writeName(name)}</a>` : writeCode(type),
    required && badge('required'),
    row.deprecated && badge('deprecated'),
    writer.badges(row),
  ];
  const meaning = [
    row.deprecated?.html && `<div class="vt-api-deprecated">${writer.html(row.deprecated)}</div>`,
    row.description && writer.html(row.description),
  ];
  const wrap = (open: string, pieces: unknown[]): string => {
    const html = join(pieces);
    return html && `<dd${open}>${html}</dd>`;
  };
  const descriptions =
    wrap(' class="vt-api-type"', listFacts(row, data, writer)) + wrap(writer.lang, meaning);
  return `<div id="${escapeHtml(id)}"><dt>${join(term)}</dt>${descriptions ? `${descriptions}</div>` : NOTHING_TO_SAY}`;
}
