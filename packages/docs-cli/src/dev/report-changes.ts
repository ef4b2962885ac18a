import { formatDiagnostics, type Diagnostic } from '@vitrine/docs-content';
import { logWarnings } from '../terminal/log-warnings.js';
import { logDone, logError } from '../terminal/log.js';

/** Gives a function that prints each diagnostic when it first turns up, and says when the errors are gone. */
export function createReporter(): (diagnostics: Diagnostic[], isComplete: boolean) => void {
  let printed = new Map<string, Diagnostic>();
  const isError = ({ severity }: Diagnostic) => severity === 'error';

  return (diagnostics, isComplete) => {
    const current = new Map(diagnostics.map((each) => [formatDiagnostics([each]), each]));
    const fresh = [...current].flatMap(([text, each]) => (printed.has(text) ? [] : each));
    logWarnings(fresh.filter((each) => !isError(each)));
    if (fresh.some(isError)) logError(new Error(formatDiagnostics(fresh.filter(isError))));
    if (isComplete && [...printed.values()].some(isError) && !diagnostics.some(isError))
      logDone('The errors are gone');
    // Until every page is read again, one that is not listed may still be there.
    printed = isComplete ? current : new Map([...printed, ...current]);
  };
}
