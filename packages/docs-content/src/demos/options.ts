import { findNearest, type DemoOptions } from '@vitrine/docs-core';
import type { Problem } from '../base/diagnostics/diagnostic.js';
import type { Directive } from '../base/directive.js';

interface Rule {
  accepts(value: unknown): boolean;
  expected: string;
}

const FLAG: Rule = {
  accepts: (value) => typeof value === 'boolean',
  expected: 'true or false, without quotes',
};

const LENGTH: Rule = {
  accepts: (value) =>
    typeof value === 'number'
      ? value > 0
      : typeof value === 'string' &&
        /^(\d*\.?\d+([a-z]+|%)|[a-z][a-z-]*(\([\w\s%.,()*/+-]+\))?)$/i.test(value),
  expected: 'a positive number of pixels, or a CSS length such as "20rem"',
};

const RULES: Record<keyof DemoOptions, Rule> = {
  bg: {
    accepts: (value) => ['outlined', 'inline', 'playground', true].includes(value as string),
    expected: '"outlined", "inline", "playground" or true',
  },
  defaultCodeOpen: FLAG,
  hideToolbar: FLAG,
  disableLiveEdit: FLAG,
  disableAd: FLAG,
  iframe: FLAG,
  maxWidth: LENGTH,
  height: LENGTH,
  ssr: FLAG,
};

/** A demo's known options, or `undefined` if one has a wrong value. */
export function readOptions(
  directive: Directive,
  report: (problem: Problem) => void,
): DemoOptions | undefined {
  const known = Object.keys(RULES);
  const options: Record<string, unknown> = {};
  let valid = true;

  for (const [key, value] of Object.entries(directive.options)) {
    if (!known.includes(key)) {
      const guess = findNearest(key, known);
      report({
        severity: 'warning',
        code: 'demo-option',
        message: `The demo "${directive.name}" has an unknown option "${key}".`,
        hint: guess ? `Did you mean "${guess}"?` : `The options are: ${known.join(', ')}.`,
      });
      continue;
    }
    const rule = RULES[key as keyof DemoOptions];
    if (rule.accepts(value)) {
      options[key] = value;
    } else {
      valid = false;
      report({
        code: 'demo-option',
        message: `The option "${key}" of the demo "${directive.name}" cannot be ${JSON.stringify(value)}.`,
        hint: `Use ${rule.expected}.`,
      });
    }
  }
  return valid ? options : undefined;
}
