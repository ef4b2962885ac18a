import type { Config } from '../base/config-types.js';
import { describeThrown } from '../base/diagnostics/describe-thrown.js';
import { ProblemError } from '../base/diagnostics/problem-error.js';

/** Gives the site's note on a demo in each language, or `undefined` if the demo may run. */
export function askWithhold(
  config: Config['demos'],
  demo: Parameters<NonNullable<Config['demos']['withhold']>>[0],
): ((language: string) => string) | undefined {
  let answer: unknown;
  try {
    answer = config.withhold?.(demo);
  } catch (error) {
    throw new ProblemError({
      code: 'demo-hook',
      message: `demos.withhold threw. ${describeThrown(error)}`,
      hint: "Correct demos.withhold in the site's config.",
    });
  }
  if (answer === undefined || answer === null || answer === false) return undefined;

  // Zod's records take only plain objects, and the notes may be any object, such as a class's instance.
  const notes = new Map<string, unknown>(
    typeof answer === 'object' ? Object.entries(answer) : [['en', answer]],
  );
  if (notes.size === 0 || [...notes.values()].some((note) => typeof note !== 'string' || !note)) {
    throw new ProblemError({
      code: 'demo-hook',
      message: 'demos.withhold did not return a note.',
      hint: 'Return the text to show, an object of texts by language, or undefined to run the demo.',
    });
  }
  return (language) => String(notes.get(language) ?? notes.get('en') ?? [...notes.values()][0]);
}
