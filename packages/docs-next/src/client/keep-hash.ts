interface NavigateEvent extends Event {
  destination: { url: string; sameDocument: boolean };
}

/**
 * When a page turns out to be of another deploy, Next loads it in full, at the URL of its data's
 * response, which has no hash. In a browser with the Navigation API, this puts the hash back.
 */
export function keepHashOnFullLoad(href: string): void {
  const wanted = new URL(href, location.href);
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
