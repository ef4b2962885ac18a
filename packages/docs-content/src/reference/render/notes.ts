import { passMarkdown } from '../../base/write-markdown.js';
import type { Reference } from '../reference.js';
import { html, type Body } from './body.js';
import { code } from './code.js';
import type { Writer } from './writer.js';

/** The key of the sentence that lists each of an export's other names. */
function sortAliases({ kind, aliases = [] }: Reference): [key: string, names: string[]][] {
  const isValue = kind !== 'interface' && kind !== 'type';
  const keyOf = ({ isType, deprecated }: (typeof aliases)[number]) =>
    deprecated ? 'oldAliases' : isType && isValue ? 'typeAliases' : 'aliases';
  return ['aliases', 'typeAliases', 'oldAliases'].map((key) => [
    `api.${key}`,
    aliases.filter((alias) => keyOf(alias) === key).map(({ name }) => name),
  ]);
}

/** A paragraph of what no table says: an export's element, its ref and its other names. */
export function renderNotes(reference: Reference, isBrief: boolean, writer: Writer): Partial<Body> {
  const { kind, sections, element, ref, imports } = reference;
  const hasProps = sections.some((each) => each.kind === 'props' || each.kind === 'inherited');
  const write = (say: Writer['message'], quote: (name: string) => string): string =>
    [
      kind === 'component' && !hasProps && say('api.noProps'),
      element && say('api.attributes', { element: quote(element) }),
      ref && say('api.ref', { element: quote(ref) }),
      ...sortAliases(reference).map(
        ([key, names]) => names.length > 0 && say(key, { names: names.map(quote).join(', ') }),
      ),
      imports.length === 0 && kind !== 'namespace' && !isBrief && say('api.notExported'),
    ]
      .filter(Boolean)
      .join(' ');
  const notes = write(writer.message, code);
  if (!notes) return {};
  return {
    body: [html(`<p class="vt-api-notes">${notes}</p>`)],
    twin: [() => passMarkdown(write(writer.t, (name) => `\`${name}\``))],
  };
}
