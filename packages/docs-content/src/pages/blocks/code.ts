import type { CodeBlock, CodeTabsBlock } from '@vitrine/docs-core';
import type { Code } from 'mdast';
import { highlight } from '../../base/highlight/highlight.js';
import { countLineFeeds, lineOf, type Problems } from '../problems.js';
import { readFenceOptions, type FenceOptions } from './fence-options.js';
import type { Tabs } from './nodes.js';

export function compileFence(fence: Code, problems: Problems): Promise<CodeBlock> {
  const options = optionsOf(fence);
  // Only a tab has a use for a bare word.
  const rejected = [...options.rejected, ...options.words];
  return compile(fence, { ...options, rejected }, problems);
}

export async function compileTabs(group: Tabs, problems: Problems): Promise<CodeTabsBlock> {
  const tabs: CodeTabsBlock['tabs'] = [];
  const labels = new Set<string>();
  for (const fence of group.fences) {
    const options = optionsOf(fence);
    const label = options.words.join(' ') || options.title || options.language;
    if (labels.has(label)) {
      problems.error(
        'code-block',
        lineOf(fence),
        `Two tabs of this <codeblock> have the label "${label}".`,
        'Give each a label of its own after the language: ```bash npm.',
      );
    }
    labels.add(label);
    tabs.push({ label, code: await compile(fence, options, problems) });
  }
  return { type: 'code-tabs', ...(group.storageKey && { storageKey: group.storageKey }), tabs };
}

/** Warns of a fence with no end, which turns the rest of the page into code. */
export function reportUnclosedFence(fence: Code, source: string, problems: Problems): void {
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

function optionsOf({ lang, meta, value }: Code): FenceOptions {
  return readFenceOptions(`${lang ?? ''} ${meta ?? ''}`, countLineFeeds(value) + 1);
}

async function compile(fence: Code, options: FenceOptions, problems: Problems): Promise<CodeBlock> {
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
