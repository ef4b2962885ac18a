import { rankRow } from './rank-row.js';

/** Hides those that score 0, and puts the rest in order of their scores. Equals keep their order. */
function arrange(scored: { element: HTMLElement; score: number }[]): void {
  for (const { element, score } of [...scored].sort((a, b) => b.score - a.score)) {
    element.hidden = score === 0;
    element.parentElement?.append(element);
  }
}

function readRow(element: HTMLElement) {
  const read = (selector: string) => element.querySelector(selector)?.textContent ?? '';
  const description = [...element.children].map(({ textContent }) => textContent).join(' ');
  const type = read('.vt-api-type, .vt-api-names');
  return { element, name: read('dt > :first-child'), type, description };
}

/** Makes the field above some API tables show the rows that have all of its words, the best first. */
export function attachFilter(root: HTMLElement, signal: AbortSignal): void {
  const input = root.querySelector('input');
  const status = root.querySelector<HTMLElement>('[role="status"]');
  if (!input || !status || signal.aborted) return;
  const sections = [...root.querySelectorAll('section')].map((element) => ({
    element,
    rows: [...element.querySelectorAll<HTMLElement>('dl > div')].map(readRow),
  }));

  const apply = (): void => {
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    const scored = sections.map(({ element, rows }) => {
      const own = rows.map((row) => ({ ...row, score: words[0] ? rankRow(row, words) : 1 }));
      arrange(own);
      return { element, own, score: Math.max(0, ...own.map(({ score }) => score)) };
    });
    arrange(scored);
    const all = scored.flatMap(({ own }) => own);
    const count = status.dataset.text
      ?.replace('{shown}', `${all.filter(({ score }) => score > 0).length}`)
      .replace('{total}', `${all.length}`);
    status.textContent = words[0] ? (count ?? '') : '';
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
  // A link to a row or a heading has to arrive, even if the filter hides it.
  root.addEventListener(
    'beforematch',
    ({ target }) => {
      if (!(target as Element).closest('[hidden]')) return;
      input.value = '';
      apply();
    },
    { signal },
  );
  // The reader may have typed while this code was on its way.
  if (input.value) apply();
}
