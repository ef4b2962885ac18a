import type { Config } from '../base/config-types.js';
import type { ConfigProblem, KeyPath } from '../base/diagnostics/diagnostic.js';
import { checkDepth } from './check-depth.js';
import { explainIssue } from './explain-issue.js';
import { configSchema } from './schema.js';

const STAND_IN_TITLE = 'Untitled';
/** Shows nothing, and keeps the later entries of its list at the index that finds their line. */
const STAND_IN_ENTRY = { subheader: STAND_IN_TITLE, children: [] };
/** Each round drops one more level of what was left incomplete. */
const MAX_ROUNDS = 10;

/**
 * Checks a config. What is wrong is left out of the result, so that the pages can be checked in the
 * same run.
 */
export function parseConfig(input: object): { config: Config; problems: ConfigProblem[] } {
  let problems: ConfigProblem[] | undefined;
  const tooDeep = checkDepth(input);
  let value: unknown = input;
  for (const { at } of tooDeep) value = without(value, at.slice(0, 1), undefined);
  for (let round = 0; round < MAX_ROUNDS; round += 1) {
    const result = configSchema.safeParse(value, { reportInput: true });
    if (result.success) return { config: result.data, problems: problems ?? tooDeep };
    const found = result.error.issues.flatMap((issue) => explainIssue(issue));
    problems ??= [...tooDeep, ...found];
    // From the end, as taking an item out of a list moves those after it.
    for (const { at } of found.toReversed()) value = without(value, at, getStandIn(at));
  }
  return { config: configSchema.parse({ title: STAND_IN_TITLE }), problems: problems ?? [] };
}

function getStandIn(at: KeyPath): unknown {
  if (at[0] === 'title') return STAND_IN_TITLE;
  return at[0] === 'nav' && typeof at.at(-1) === 'number' ? STAND_IN_ENTRY : undefined;
}

/** A copy that lacks the value at a path, or lacks its owner when that value is already missing. */
function without(value: unknown, [key, ...rest]: KeyPath, standIn: unknown): unknown {
  if (key === undefined) return standIn;
  if (typeof value !== 'object' || value === null) return undefined;
  const old: unknown = Reflect.get(value, key);
  const next = without(old, rest, standIn);
  if (Array.isArray(value)) {
    return next === undefined ? value.toSpliced(Number(key), 1) : value.with(Number(key), next);
  }
  if (next !== undefined) return { ...value, [key]: next };
  if (!Object.hasOwn(value, key)) return undefined;
  return Object.fromEntries(Object.entries(value).filter(([name]) => name !== key));
}
