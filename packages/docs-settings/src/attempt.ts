/** Runs `action`, and gives `undefined` if it throws, as every kind of browser storage can. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
