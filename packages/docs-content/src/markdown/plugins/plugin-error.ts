import type { VFile } from 'vfile';
import { describeThrown } from '../../diagnostics/describe-thrown.js';
import type { Problems } from '../problems.js';

/** A plugin gave up on a page. */
export class PluginError extends Error {
  readonly line: number;
  readonly hint: string;

  constructor(kind: 'remark' | 'rehype', name: string | undefined, cause: unknown) {
    const subject = name ? `The ${kind} plugin "${name}"` : `A ${kind} plugin`;
    super(`${subject} failed on this page: ${describeThrown(cause)}`, { cause });
    const line: unknown = Reflect.get(Object(cause), 'line');
    this.line = typeof line === 'number' ? line : 1;
    this.hint = `Correct the page, or that entry of markdown.${kind}Plugins in the site's config.`;
  }
}

/** What plugins have said of a page through `file.message`. `file.info` is left unsaid. */
export function reportMessages(messages: VFile['messages'], problems: Problems): void {
  for (const { fatal, line, reason, source, cause, url } of messages) {
    if (typeof fatal !== 'boolean') continue;
    const detail = cause === undefined ? '' : ` ${describeThrown(cause)}`;
    problems[fatal ? 'error' : 'warn'](
      line ?? 1,
      describeThrown(reason) + detail,
      `${source ?? 'A Markdown plugin'} reports this.${url ? ` See ${url}` : ''}`,
    );
  }
}
