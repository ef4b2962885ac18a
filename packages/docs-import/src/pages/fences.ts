import type { Code, RootContent } from 'mdast';
import { endOf, replace, startOf, type Draft } from './draft.js';
import { convertFence } from './fence-info.js';
import { toDemo } from './live-code.js';
import { escapeText, toFence } from './markdown.js';

const infoOf = ({ lang, meta }: Code) => [lang, meta].filter(Boolean).join(' ');

const tabOf = (node: RootContent | undefined) =>
  node?.type === 'code' ? convertFence('', infoOf(node)).tab : undefined;

/** Converts code and its options, and reports what is lost. */
export function writeFence(
  draft: Draft,
  offset: number,
  code: string,
  written: string,
): { code: string; info: string } {
  const fence = convertFence(code, written);
  const change = (message: string) => draft.note(offset, 'code-block', message, 'change');
  if (fence.lost.length > 0)
    change("A code block's options that we lack, such as marked words, are left out.");
  if (/\btwoslash\b/.test(written))
    change('A Twoslash block is plain code, with no types on hover.');
  if (fence.info.startsWith('mermaid'))
    draft.note(
      offset,
      'code-block',
      'This Mermaid diagram shows as code. Draw it with a rehype plugin, or use an image.',
    );
  if (!fence.isLive) return fence;

  const demo = toDemo(fence.code, draft);
  if ('module' in demo)
    return { code: demo.module, info: `${/^ts/.test(fence.info) ? 'tsx' : 'jsx'} demo` };
  draft.note(offset, 'code-block', `This live block shows as plain code, as ${demo.reason}.`);
  return fence;
}

export function rewriteFence(draft: Draft, node: Code, siblings: RootContent[]): void {
  const [start, end] = [startOf(node), endOf(node)];
  const opener = /^(`{3,}|~{3,}).*/.exec(draft.text.slice(start, end));
  if (!opener) return;
  if (node.lang === 'math' && draft.job.site.hasMath)
    return replace(draft, start, end, `$$\n${node.value}\n$$`);
  const { code, info } = writeFence(draft, start, node.value, infoOf(node));

  const index = siblings.indexOf(node);
  const tab = tabOf(node);
  if (tab !== undefined) {
    const first = tabOf(siblings[index - 1]) === undefined ? '::::tabs\n' : '';
    const last = tabOf(siblings[index + 1]) === undefined ? '\n::::' : '';
    replace(
      draft,
      start,
      end,
      `${first}:::tab ${escapeText(tab)}\n${toFence(code, info)}\n:::${last}`,
    );
  } else if (code !== node.value) replace(draft, start, end, toFence(code, info));
  else if (info !== infoOf(node)) replace(draft, start, start + opener[0].length, opener[1] + info);
}
