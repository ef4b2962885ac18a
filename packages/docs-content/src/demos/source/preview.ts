import type { DemoPreview, DemoVariant } from '@vitrine/docs-core';
import type { Cache } from '../../base/cache/cache.js';
import { highlight } from '../../base/highlight/highlight.js';
import { applyEdits } from '../../base/text-edits.js';
import type { Script } from '../../modules/types.js';
import { typeEdits, type Surroundings } from '../javascript/type-edits.js';
import type { Layout } from './adapters.js';
import { findPreviewRange } from './preview-range.js';

const MAX_LINES = 12;
/** The head of something longer only hints at it, so it takes less room. */
const TRUNCATED_LINES = 6;
const MAX_CHARACTERS = 2400;

export function createPreview(
  entry: Script,
  surroundings: Surroundings,
  layout: Layout,
  cache: Cache,
): Promise<DemoVariant['preview']> {
  const { text, syntax, typescript } = entry;
  const language = entry.path.endsWith('.ts') ? 'ts' : typescript ? 'tsx' : 'jsx';

  return cache.get(['preview', language, text, JSON.stringify(layout)], async () => {
    const { start, end } = findPreviewRange(syntax, MAX_LINES, layout);
    const indent = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', start) + 1))?.[0] ?? '';
    const written = head(text.slice(start, end), indent);
    if (!typescript) return { JS: await render(written, language) };

    const derived = head(applyEdits(text, typeEdits(syntax, surroundings), start, end), indent);
    const TS = await render(written, language);
    return derived.code === written.code ? { TS } : { TS, JS: await render(derived, 'jsx') };
  });
}

interface Head {
  code: string;
  truncated: boolean;
}

function head(code: string, indent: string): Head {
  const whole = code
    .split('\n')
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
    .join('\n')
    .trim();
  const lines = whole.split('\n');
  if (lines.length <= MAX_LINES && whole.length <= MAX_CHARACTERS) {
    return { code: whole, truncated: false };
  }
  const kept = lines.slice(0, TRUNCATED_LINES).join('\n').slice(0, MAX_CHARACTERS).trimEnd();
  return { code: kept, truncated: true };
}

async function render({ code, truncated }: Head, language: string): Promise<DemoPreview> {
  const { html } = await highlight(code, language);
  return truncated ? { html, truncated } : { html };
}
