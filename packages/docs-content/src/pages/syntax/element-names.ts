import { htmlTagNames } from 'html-tag-names';
import { mathmlTagNames } from 'mathml-tag-names';
import { svgTagNames } from 'svg-tag-names';

/** These cannot stand inside a page, so prose that has one is talking about it. */
const DOCUMENT_NAMES = new Set(['html', 'head', 'body', 'frame', 'frameset', 'plaintext']);
const NAMES = new Set([...htmlTagNames, ...svgTagNames, ...mathmlTagNames]);

/** Whether a tag is the author's HTML. Any other, such as `<T>` or `<Button>`, is text. */
export function isElementName(name: string): boolean {
  return (NAMES.has(name) && !DOCUMENT_NAMES.has(name)) || /^[a-z][a-z\d]*-[a-z\d-]*$/.test(name);
}
