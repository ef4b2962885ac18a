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
