import { findNearest } from '@vitrine/docs-core';
import type { z } from 'zod';
import type { ConfigProblem, KeyPath } from '../base/diagnostics/diagnostic.js';
import { describeKey } from './describe-key.js';

type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Record<string, string> = {
  array: 'an array',
  object: 'an object',
  record: 'an object',
  boolean: 'true or false',
};

/** Puts an issue of Zod's, which was parsed with `reportInput`, into an author's words. */
export function explainIssue(issue: Issue, parent: KeyPath = []): ConfigProblem[] {
  const at = [...parent, ...issue.path];
  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => explainUnknown(at, key));
  if (issue.code === 'invalid_union') {
    // The choice of the value's own type is the one that the author meant.
    const meant = issue.errors.find((issues) => !issues.some(isOtherChoice));
    if (meant) return meant.flatMap((inner) => explainIssue(inner, at));
  }
  const { description = '' } = describeKey(at);
  const [cause, fix] =
    issue.input === undefined
      ? ['is missing', 'Add it.']
      : [getRule(issue) + getFinding(issue), 'Correct it.'];
  return [
    {
      code: 'config-value',
      at,
      message: `"${formatKey(at)}" ${cause}.`,
      hint: `${fix} ${description}`.trim(),
    },
  ];
}

export function formatKey(at: KeyPath): string {
  return at
    .map((key) => {
      if (typeof key === 'number') return `[${key}]`;
      return /^[\w$]+$/.test(String(key)) ? `.${String(key)}` : `['${String(key)}']`;
    })
    .join('')
    .replace(/^\./, '');
}

function explainUnknown(parent: KeyPath, key: string): ConfigProblem {
  const { keys } = describeKey(parent);
  const nearest = findNearest(key, keys);
  return {
    code: 'config-key',
    at: [...parent, key],
    message: `Unknown config key "${formatKey([...parent, key])}".`,
    hint: nearest ? `Did you mean "${nearest}"?` : `Remove it. The keys are: ${keys.join(', ')}.`,
  };
}

function isOtherChoice({ code, path }: Issue): boolean {
  return path.length === 0 && (code === 'invalid_type' || code === 'invalid_value');
}

function getRule(issue: Issue): string {
  const choices = issue.code === 'invalid_union' ? issue.errors.flat() : [issue];
  const expected = choices.flatMap((choice) => {
    if (choice.code === 'invalid_value') return choice.values.map((item) => JSON.stringify(item));
    if (choice.code !== 'invalid_type') return [];
    return TYPE_NAMES[choice.expected] ?? `a ${choice.expected}`;
  });
  if (expected.length > 0) return `must be ${expected.join(' or ')}`;
  const { message } = (issue.code === 'invalid_key' && issue.issues[0]) || issue;
  return /^(must|Expected) /.test(message)
    ? message.replace(/^Expected/, 'must be')
    : `is not valid: ${message.replace(/\.$/, '')}`;
}

function getFinding({ code, input }: Issue): string {
  if (code === 'invalid_key') return '';
  if (typeof input === 'string') return `, but it is ${JSON.stringify(input.slice(0, 80))}`;
  if (typeof input === 'function') return ', but it is a function';
  if (typeof input !== 'object' || input === null) return `, but it is ${String(input)}`;
  if (code === 'custom' || code === 'too_small') return '';
  return `, but it is ${Array.isArray(input) ? 'an array' : 'an object'}`;
}
