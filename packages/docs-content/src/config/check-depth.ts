import type { ConfigProblem, KeyPath } from '../base/diagnostics/diagnostic.js';
import { LIMITS } from '../base/limits.js';

/** Far more than any key of a dictionary has parts. */
const MAX_MESSAGE_DEPTH = 100;

type Step = [keys: KeyPath, value: unknown];

const listEntries = (entries: unknown, ...lead: string[]): Step[] =>
  Array.isArray(entries) ? entries.map((entry, index) => [[...lead, index], entry]) : [];

const listChildren = (entry: unknown): Step[] =>
  listEntries(Reflect.get(Object(entry), 'children'), 'children');

const listValues = (value: unknown): Step[] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).map(([key, inner]) => [[key], inner])
    : [];

/** The way to the first value that lies below the last level. */
function findBelow(
  levels: number,
  steps: Step[],
  descend: (value: unknown) => Step[],
): KeyPath | undefined {
  for (const [keys, value] of steps) {
    const rest = levels === 0 ? [] : findBelow(levels - 1, descend(value), descend);
    if (rest) return [...keys, ...rest];
  }
  return undefined;
}

/** Checks the keys that nest without end, before anything recurses into one that holds itself. */
export function checkDepth(config: { nav?: unknown; translations?: unknown }): ConfigProblem[] {
  const problems: ConfigProblem[] = [];
  const entry = findBelow(LIMITS.navigationDepth, listEntries(config.nav), listChildren);
  if (entry) {
    problems.push({
      code: 'limit',
      at: ['nav', ...entry],
      message: `The navigation is more than ${LIMITS.navigationDepth} levels deep.`,
      hint: 'Move this entry up, and see that no group is among its own children.',
    });
  }
  const message = findBelow(MAX_MESSAGE_DEPTH, listValues(config.translations), listValues);
  if (message) {
    problems.push({
      code: 'limit',
      at: ['translations', ...message],
      message: `The translations are more than ${MAX_MESSAGE_DEPTH} levels deep.`,
      hint: 'See that no object in them holds itself.',
    });
  }
  return problems;
}
