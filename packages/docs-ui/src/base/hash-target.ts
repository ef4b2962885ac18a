import { parseDemoHash } from '@vitrine/docs-settings';

function decode(text: string) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The element that the address points at: a heading by its id, or a demo by a link to its source. */
export function getHashTarget(): HTMLElement | null {
  const id = location.hash.slice(1);
  if (!id) return null;
  const demo = parseDemoHash(location.hash)?.name;
  return (
    document.getElementById(id) ??
    document.getElementById(decode(id)) ??
    [...document.querySelectorAll<HTMLElement>('[data-demo]')].find(
      (frame) => frame.id === demo || frame.dataset.demo === demo,
    ) ??
    null
  );
}

/** Opens the tabs and the `<details>` that the address points into, and gives its element. */
export function revealHashTarget(): HTMLElement | null {
  const target = getHashTarget();
  // As a browser does for what it finds in hidden content. An API table's filter makes way.
  target?.dispatchEvent(new Event('beforematch', { bubbles: true }));
  for (let element = target; element; element = element.parentElement) {
    if (element instanceof HTMLDetailsElement) element.open = true;
    if (element.role === 'tabpanel') {
      // React shows it a moment later, and the caller scrolls now.
      element.hidden = false;
      // Even if it shows: while the page hydrates, a stored choice is still to replace it.
      document.getElementById(element.getAttribute('aria-labelledby') as string)?.click();
    }
  }
  return target;
}

/** Tab goes on from an element that the reader was taken to. It is marked too, as `:target` follows no router. */
export function focusTarget(target: HTMLElement): void {
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.dataset.landed = '';
  target.focus({ preventScroll: true });
}
