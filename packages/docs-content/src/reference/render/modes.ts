import { escapeHtml, type ApiSection } from '@vitrine/docs-core';
import { code, writeType } from './code.js';
import type { Writer } from './writer.js';

/** A card for each form of a union of props, with the props that go with it. */
export function writeModes({ modes = [], rows }: ApiSection, { message }: Writer): string {
  if (modes.length === 0) return '';
  const ids = new Map(rows.map(({ name, id }) => [name, id]));
  function link(name: string): string {
    const id = ids.get(name);
    return id ? `<a href="#${escapeHtml(encodeURI(id))}">${code(name)}</a>` : code(name);
  }
  const list = (key: string, names: string[]) =>
    names.length > 0 ? `<div>${message(key)} ${names.map(link).join(' ')}</div>` : '';
  const cards = modes.map(({ when, required, optional }) => {
    const title = when ? `<code>${writeType([{ text: when }])}</code>` : message('api.otherwise');
    return `<li><strong>${title}</strong>${list('api.modeRequires', required)}${list('api.modeAllows', optional)}</li>`;
  });
  return `<div class="vt-api-modes"><p>${message('api.modes')}</p><ul>${cards.join('')}</ul></div>`;
}
