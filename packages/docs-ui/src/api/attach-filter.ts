/** Makes the field above some API tables hide the rows that do not have all of its words. */
export function attachFilter(root: HTMLElement, signal: AbortSignal): void {
  const input = root.querySelector('input');
  const status = root.querySelector<HTMLElement>('[role="status"]');
  if (!input || !status || signal.aborted) return;
  const sections = [...root.querySelectorAll('section')];
  const rows = [...root.querySelectorAll<HTMLElement>('dl > div')].map((element) => ({
    element,
    text: [...element.children]
      .map(({ textContent }) => textContent)
      .join(' ')
      .toLowerCase(),
  }));

  const apply = (): void => {
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    for (const { element, text } of rows)
      element.hidden = !words.every((word) => text.includes(word));
    for (const section of sections)
      section.hidden = !section.querySelector('dl > div:not([hidden])');
    const shown = rows.filter(({ element }) => !element.hidden).length;
    const count = status.dataset.text
      ?.replace('{shown}', `${shown}`)
      .replace('{total}', `${rows.length}`);
    status.textContent = words.length > 0 ? (count ?? '') : '';
  };

  /** A link to a row or a heading has to arrive, even if the filter hides it. */
  const reveal = (hash: string): HTMLElement | undefined => {
    const target = [...root.querySelectorAll<HTMLElement>('[id]')].find(
      ({ id }) => `#${encodeURI(id)}` === hash,
    );
    if (!target?.closest('[hidden]')) return undefined;
    input.value = '';
    apply();
    return target;
  };

  input.addEventListener(
    'input',
    () => {
      apply();
      // The field sticks to the top, so the first match may be far above it.
      if (root.getBoundingClientRect().top < 0) root.scrollIntoView({ behavior: 'instant' });
    },
    { signal },
  );
  document.addEventListener(
    'click',
    ({ target }) => reveal((target instanceof Element && target.closest('a')?.hash) || ''),
    { signal, capture: true },
  );
  window.addEventListener('hashchange', () => reveal(location.hash)?.scrollIntoView(), { signal });
  // The reader may have typed while this code was on its way.
  if (input.value) apply();
}
