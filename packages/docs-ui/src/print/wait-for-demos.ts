const CHECK_MS = 300;
/** A download may hang. */
const MAX_LOADING_MS = 20_000;
/** A demo may never stop moving. */
const MAX_DRAWING_MS = 2000;

async function waitWhile(isBusy: () => boolean, limit: number) {
  for (let waited = 0; waited < limit; waited += CHECK_MS) {
    await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
    if (!isBusy()) return;
  }
}

/** Resolves once every demo has loaded, and has stopped drawing itself. */
export async function waitForDemos(): Promise<void> {
  const isLoading = () => document.querySelector('[data-state="idle"] .vt-stage') !== null;
  if (isLoading()) await waitWhile(isLoading, MAX_LOADING_MS);

  let changes = 0;
  const observer = new MutationObserver(() => (changes += 1));
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  await waitWhile(() => {
    const hasChanged = changes > 0;
    changes = 0;
    return hasChanged;
  }, MAX_DRAWING_MS);
  observer.disconnect();
}
