/**
 * Keeps `target` where it is on the screen while `content` changes size, as it does when demos above
 * it mount, until the reader scrolls or starts to use the page. Returns a function that lets go.
 */
export function holdInPlace(target: HTMLElement, content: HTMLElement): () => void {
  let height = content.offsetHeight;
  let top = target.getBoundingClientRect().top;

  const observer = new ResizeObserver(() => {
    if (content.offsetHeight === height) return;
    target.scrollIntoView();
    height = content.offsetHeight;
    top = target.getBoundingClientRect().top;
  });
  observer.observe(content);

  const listeners = new AbortController();
  function release() {
    observer.disconnect();
    listeners.abort();
  }
  function releaseIfScrolledAway() {
    const moved = Math.abs(target.getBoundingClientRect().top - top) > 1;
    // Having moved while the content kept its size, it was scrolled.
    if (moved && content.offsetHeight === height) release();
  }

  const options = { signal: listeners.signal, passive: true };
  window.addEventListener('scroll', releaseIfScrolledAway, options);
  for (const type of ['wheel', 'pointerdown', 'keydown']) {
    window.addEventListener(type, release, options);
  }
  return release;
}
