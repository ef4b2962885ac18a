import type { CodeBlock } from '@vitrine/docs-core';
import type { Code } from 'mdast';
import { highlight } from '../../base/highlight/highlight.js';
import { toFence } from '../../base/write-markdown.js';
import { countLineFeeds, lineOf, type Problems } from '../problems.js';
import type { BlockKind } from './block-kind.js';
import { readFenceOptions, type FenceOptions } from './fence-options.js';

export const code: BlockKind<'code'> = {
  async read(fence, { source, problems }) {
    reportUnclosedFence(fence, source, problems);
    const options = optionsOf(fence);
    // Only a tab has a use for a bare word.
    const rejected = [...options.rejected, ...options.words];
    return {
      block: await compileFence(fence, { ...options, rejected }, problems),
      search: { code: fence.value },
      twin: () => [toFence(fence.value, options.language, options.title)],
    };
  },
};

/** Warns of a fence with no end, which turns the rest of the page into code. */
function reportUnclosedFence(fence: Code, source: string, problems: Problems): void {
  if (!fence.position) return;
  const written = source.slice(fence.position.start.offset, fence.position.end.offset);
  const opener = /^(`{3,}|~{3,})/.exec(written)?.[0];
  if (!opener || (written.includes('\n') && written.trimEnd().endsWith(opener))) return;
  problems.warn(
    'code-block',
    lineOf(fence),
    'This code fence is never closed.',
    `End it with ${opener} on a line of its own.`,
  );
}

export function optionsOf({ lang, meta, value }: Code): FenceOptions {
  return readFenceOptions(`${lang ?? ''} ${meta ?? ''}`, countLineFeeds(value) + 1);
}

export async function compileFence(
  fence: Code,
  options: FenceOptions,
  problems: Problems,
): Promise<CodeBlock> {
  const { language, title, marked, lineNumbers, rejected } = options;
  const { html, known } = await highlight(fence.value, language, { marked });
  if (!known) {
    problems.warn(
      'code-block',
      lineOf(fence),
      `The language "${language}" is not known, so the code is shown as plain text.`,
      'Check its spelling, or write "text".',
    );
  }
  if (rejected.length > 0) {
    problems.warn(
      'code-block',
      lineOf(fence),
      `The fence cannot use: ${rejected.join(' ')}.`,
      'A fence takes title="App.tsx", showLineNumbers, and lines of its code to mark, as {2,4-5}.',
    );
  }
  return {
    type: 'code',
    html,
    language,
    ...(title && { title }),
    ...(lineNumbers && { lineNumbers }),
  };
}
