import type { Parent, RootContent } from 'mdast';
import { ProblemError, problemsOf } from '../../base/diagnostics/problem-error.js';
import { liftMarkers } from '../grouping/lift-markers.js';
import { asProblemError, checkSize } from '../limits.js';
import { countLineFeeds, createProblems, lineOf, type Problems } from '../problems.js';
import { readBody, type Body, type BodyInput } from '../read-body.js';
import { isTitle, keepRegion, moveTree, removeHeader } from './fit-tree.js';
import { checkCycle, checkTotal, warnOfFenceOptions, type Step } from './guards.js';
import type { IncludedFiles } from './included-files.js';
import { checkInclude, parseInclude, type Include } from './read-include.js';
import { cutCode, findRegion, type Span } from './regions.js';
import { toIncludedFence } from './to-fence.js';

/**
 * Replaces each include marker in a page's tree by what it names. Gives the text that the tree's
 * positions then refer to: the page's, followed by that of each Markdown file.
 */
export async function expandIncludes(
  page: BodyInput & Body,
  files: IncludedFiles,
  problems: Problems,
): Promise<string> {
  let { text } = page;
  let hasTitle = Boolean(page.frontMatter.title) || page.tree.children.some(isTitle);
  const total = { includes: 0, bytes: Buffer.byteLength(text), lines: countLineFeeds(text) };

  async function expand(parent: Parent, way: [Step, ...Step[]]): Promise<void> {
    const children: RootContent[] = [];
    for (const node of parent.children.flatMap(liftIncludes)) {
      const values = parseInclude(node);
      if (!values) {
        if ('children' in node && holdsInclude(node)) await expand(node, way);
        children.push(node);
        continue;
      }
      const include = checkInclude(values, node, problems);
      if (include) children.push(...(await insert(include, node, way)));
    }
    parent.children = children;
  }

  async function insert(include: Include, marker: RootContent, way: [Step, ...Step[]]) {
    const { region } = include;
    total.includes += 1;
    checkTotal(total, marker);
    let found: Awaited<ReturnType<IncludedFiles['read']>>;
    let spans: Span[] | undefined;
    try {
      found = await files.read(include.include, way[0].file);
      if (!found) return [];
      spans = region === undefined ? undefined : findRegion(found.text, region, found.file);
      if (isProse(found.file, include)) checkCycle({ file: found.file, region }, way, files);
    } catch (error) {
      for (const { code, message, hint } of problemsOf(error)) {
        problems.error(code, lineOf(marker), message, hint);
      }
      return [];
    }

    const { file } = found;
    const added = isProse(file, include) ? found.text : cutCode(found.text, spans);
    total.bytes += Buffer.byteLength(added);
    total.lines += countLineFeeds(added) + 1;
    checkTotal(total, marker);
    if (!isProse(file, include)) {
      return [{ ...toIncludedFence(added, file, include), position: marker.position }];
    }

    warnOfFenceOptions(include, marker, problems);
    const lines = countLineFeeds(text) + 1;
    const { tree, text: own } = await readProse(
      { file, source: added, props: include.props },
      lines,
    );
    if (spans) keepRegion(tree, spans);
    if (hasTitle) removeHeader(tree);
    else hasTitle = tree.children.some(isTitle);
    moveTree(tree, { lines, offset: text.length + 1, suffix: `-include-${total.includes}` });
    text += `\n${own}`;
    await expand(tree, [{ file, region }, ...way]);
    return tree.children;
  }

  async function readProse(input: BodyInput, lines: number): Promise<Body> {
    const own = problems.continueIn(input.file, lines);
    try {
      checkSize(input.source);
      return await readBody({ ...page, ...input }, own);
    } catch (error) {
      const thrown = problemsOf(asProblemError(error) ?? error);
      throw new ProblemError(
        ...thrown.map((each) => ({ ...each, line: lines + (each.line ?? 1) })),
      );
    }
  }

  if (holdsInclude(page.tree)) await expand(page.tree, [{ file: page.file }]);
  return text;
}

const isProse = (file: string, { language }: Include) => /\.mdx?$/i.test(file) && !language;

function holdsInclude(node: RootContent | Parent): boolean {
  if ('children' in node) return node.children.some(holdsInclude);
  return (node.type === 'marker' || node.type === 'html') && node.value.includes('"include"');
}

/** Whatever else is wrong in the HTML is reported when it is grouped. */
function liftIncludes(node: RootContent): RootContent[] {
  return node.type === 'html' && holdsInclude(node)
    ? liftMarkers(node, createProblems(''))
    : [node];
}
