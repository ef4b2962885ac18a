import type { useRouter } from 'next/navigation';

interface NavigateEvent extends Event {
  destination: { url: string; sameDocument: boolean };
}

/**
 * When a page turns out to be of another deploy, Next loads it in full, at the URL of its data's
 * response, which has no hash. In a browser with the Navigation API, this puts the hash back.
 */
function keepHashOnFullLoad(wanted: URL): void {
  if (!wanted.hash) return;
  const { navigation } = window as { navigation?: EventTarget };

  function redirect(event: Event) {
    const { url, sameDocument } = (event as NavigateEvent).destination;
    if (sameDocument || url + wanted.hash !== wanted.href) return;
    event.preventDefault();
    setTimeout(() => location.assign(wanted));
  }
  navigation?.addEventListener('navigate', redirect, { once: true });
}

/** Shows the page at `href`, which has the base path. The caller does the scrolling. */
export function navigate(router: ReturnType<typeof useRouter>, href: string): void {
  const url = new URL(href, location.href);
  keepHashOnFullLoad(url);
  // Given a path, Next takes `/v1.2/` for a file, and cuts its slash. It leaves a whole URL alone.
  router.push(url.href, { scroll: false });
}
