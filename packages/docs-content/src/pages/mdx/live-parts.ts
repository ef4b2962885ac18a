import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { lineOf } from '../problems.js';
import type { NameChecker } from './check-names.js';
import { STRICT_PARENT, type Classifier } from './classify.js';
import { codeOf, type ModuleWriter } from './module-writer.js';
import {
  expressionOf,
  isBraces,
  isHtmlName,
  isSpace,
  isTag,
  type Braces,
  type Tag,
} from './nodes.js';

interface PartContext {
  classifier: Classifier;
  names: NameChecker;
  writer: ModuleWriter;
  /** Compiles some Markdown. Each part in it is written as an item of a list. */
  convertSlot(nodes: RootContent[], inline: boolean): RootContent[];
}

/** Elements that need the prose's styles, an anchor, or their URLs resolved. */
const OF_PROSE =
  /^(a|img|picture|video|audio|iframe|h[1-6]|p|ul|ol|table|details|blockquote|pre|hr)$/;

function toSlot(children: RootContent[], inline: boolean): RootContent {
  const hProperties = { className: ['vt-prose'], dataVtSlot: '' };
  return { type: 'jsxElement', data: { hName: inline ? 'span' : 'div', hProperties }, children };
}

/**
 * Writes what has to run as one JSX expression, and gives its slots: the runs of Markdown in it, which
 * are compiled as the rest of the page is. `_slot(2, [...])` draws the third, with the parts inside it.
 */
export function writePart(root: Tag | Braces, context: PartContext): RootContent[] {
  const { classifier, names, writer } = context;
  const slots: RootContent[] = [];

  function isCode(node: RootContent, parent: Tag): node is Tag | Braces {
    if (classifier.isLive(node)) return true;
    if (isBraces(node)) {
      const { value } = classifier.valueOf(node) ?? {};
      return typeof value === 'string' || typeof value === 'number';
    }
    if (!isTag(node) || (node.name && !isHtmlName(node.name))) return false;
    // A component may clone its only child, as with `asChild`.
    const isOnlyLink = node.name === 'a' && parent.children.length === 1;
    return !OF_PROSE.test(node.name ?? '') || isOnlyLink || STRICT_PARENT.test(parent.name ?? '');
  }

  function writeRun(all: RootContent[], inline: boolean) {
    const run = all.filter((node) => !isBraces(node) || expressionOf(node));
    if (run.length === 0) return;
    if (run.every(({ type }) => type === 'text')) {
      // A component may need a string. The slot is then for search, and for before the code arrives.
      writer.write(`{${JSON.stringify(toString(run))}}`);
      if (!run.every(isSpace)) slots.push(toSlot(run, true));
      return;
    }
    writer.write(`{_slot(${slots.length}, [`);
    slots.push(toSlot(context.convertSlot(run, inline), inline));
    writer.write('])}');
  }

  function write(node: Tag | Braces) {
    const line = lineOf(node);
    if (isBraces(node)) {
      names.checkCode(node, line);
      writer.write(`{${codeOf(node)}}`, line);
      const { value } = classifier.valueOf(node) ?? {};
      if (String(value ?? '').trim())
        slots.push(toSlot([{ type: 'text', value: String(value) }], true));
      return;
    }

    if (node.name) names.checkTag(node.name, line);
    for (const each of node.attributes) {
      const code = 'name' in each ? each.value : each;
      if (code && typeof code === 'object') names.checkCode(code, lineOf(each, line));
    }
    writer.writeOpening(node);
    const inline = node.type === 'mdxJsxTextElement';
    let run: RootContent[] = [];
    for (const child of node.children) {
      if (!isCode(child, node)) {
        run.push(child);
        continue;
      }
      writeRun(run, inline);
      run = [];
      write(child);
    }
    writeRun(run, inline);
    writer.write(`</${node.name ?? ''}>`);
  }

  writer.write('(_slot) => <>', lineOf(root));
  write(root);
  writer.write('</>');
  return slots;
}
