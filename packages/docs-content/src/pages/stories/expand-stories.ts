import type { Heading, Root, RootContent } from 'mdast';
import { problemsOf } from '../../base/diagnostics/problem-error.js';
import type { Directive } from '../../base/directive.js';
import { toText } from '../../base/write-markdown.js';
import { isStoriesFile } from '../../modules/storybook/specifiers.js';
import type { IncludedFiles } from '../include/included-files.js';
import { listNodes } from '../list-nodes.js';
import type { Problems } from '../problems.js';
import { readDescription } from './description.js';

/** Nothing if it cannot be read, which the demo's compiler then reports. */
async function listStories(target: string, from: string, files: IncludedFiles) {
  const endings = isStoriesFile(target) ? [''] : ['.tsx', '.ts', '.jsx', '.js'];
  for (const ending of endings) {
    const read = await files.read(target + ending, from).catch((error) => void problemsOf(error));
    if (!read) continue;
    // It brings in TypeScript, which most pages have no use for.
    const { listShownStories } = await import('../../demos/stories/read-stories.js');
    return listShownStories(read.file, read.text);
  }
  return undefined;
}

/** Turns each directive that names a file of stories alone into a heading and a demo for each of them. */
export async function expandStories(
  tree: Root,
  directives: Directive[],
  page: { file: string; files: IncludedFiles; problems: Problems },
): Promise<void> {
  const isWhole = ({ kind, target }: Directive) =>
    kind === 'demo' && [target, `${target}.tsx`].some(isStoriesFile);
  if (!directives.some(isWhole)) return;

  const nodes = listNodes(tree);
  const parents = nodes.filter((node) => 'children' in node);
  let above = 1;
  for (const node of nodes) {
    if (node.type === 'heading') above = node.depth;
    const directive = node.type === 'demo' && directives[node.index];
    if (!directive || !isWhole(directive)) continue;
    const { target, line } = directive;
    const stories = await listStories(
      target,
      page.problems.locate(line).file ?? page.file,
      page.files,
    );
    if (!stories?.length) continue;

    const depth = Math.min(above + 1, 6) as Heading['depth'];
    const point = { line, column: 1 };
    const sections = stories.flatMap(({ exportName, title, description }, at): RootContent[] => {
      const index = at === 0 ? node.index : directives.length;
      directives[index] = { ...directive, target: `${target}#${exportName}`, name: exportName };
      const heading: Heading = { type: 'heading', depth, children: [toText(title)] };
      return [heading, ...readDescription(description, depth), { type: 'demo', index }];
    });
    for (const each of listNodes({ type: 'root', children: sections }))
      each.position = { start: point, end: point };
    const siblings: RootContent[] | undefined = parents.find(({ children }) =>
      children.includes(node as never),
    )?.children;
    siblings?.splice(siblings.indexOf(node), 1, ...sections);
  }
}
