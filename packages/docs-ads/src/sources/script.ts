import type { Sighting } from '../engine/state.js';
import type { ScriptSource } from '../types.js';

interface Network {
  /** Holds the script and its ad. It outlives slots, since a second load would draw a second ad. */
  element: HTMLElement;
  /** The page that last asked for an ad. */
  page: string;
  /** Whether an answer is on its way. Asking again meanwhile would draw a second ad too. */
  pending: boolean;
  answer?: Sighting;
  ad?: Element;
}

export interface ScriptConnection {
  look(): Sighting;
  /** Takes the network off the page, so that nothing it draws later can show. */
  close(): void;
}

const networks = new Map<string, Network>();

const pageOf = (url: string): string => url.replace(/^https?:|\/?([?#].*)?$/g, '');

function load({ src, id = '_carbonads_js', attributes = {} }: ScriptSource): HTMLElement {
  const element = document.createElement('div');
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(Object.assign(document.createElement('script'), { id, src, async: true }));
  return element;
}

/** Finds a function such as `_carbonads.refresh`, bound to its object. */
function findGlobal(path: string): (() => void) | undefined {
  let owner: unknown;
  let value: unknown = window;
  for (const key of path.split('.')) {
    owner = value;
    value = (value as Record<string, unknown> | undefined)?.[key];
  }
  return typeof value === 'function' ? value.bind(owner) : undefined;
}

/** Puts the network in `container`: loaded the first time, and refreshed when the page is new. */
export function connectScript(
  source: ScriptSource,
  container: HTMLElement,
  page: string,
  onDraw: () => void,
): ScriptConnection {
  const { src, backersUrl, selector = '[id^="carbonads"]' } = source;
  const network = networks.get(src) ?? { element: load(source), page, pending: true };
  const { element } = network;
  networks.set(src, network);
  const findAds = () => [...element.querySelectorAll(selector)];
  // Read before anything is on the page, so that a selector which does not parse loads nothing.
  const previous = findAds();
  container.append(element);

  const refresh = findGlobal(source.refresh ?? '_carbonads.refresh');
  if (refresh && network.page !== page && !network.pending) {
    for (const ad of previous) ad.remove();
    network.answer = undefined;
    try {
      refresh();
      network.pending = true;
    } catch {
      // No ad will come, which ends in the same fallback as a blocked one.
    }
  }
  network.page = page;

  const observer = new MutationObserver(onDraw);
  observer.observe(element, { childList: true, subtree: true });

  return {
    look() {
      const ads = findAds();
      const ad = ads.find((found) => found === network.ad) ?? ads[0];
      if (!ad) return network.answer === 'placeholder' ? 'placeholder' : undefined;
      const isPlaceholder =
        backersUrl &&
        [ad, ...ad.querySelectorAll('a')].some(
          (link) => pageOf(link.getAttribute('href') ?? '') === pageOf(backersUrl),
        );
      // A request that we took for lost can still be answered. The ad that came first stays.
      for (const other of ads) if (!ad.contains(other)) other.remove();
      if (isPlaceholder) ad.remove();
      network.ad = ad;
      network.pending = false;
      return (network.answer = isPlaceholder ? 'placeholder' : 'ad');
    },
    close() {
      observer.disconnect();
      element.remove();
      // A script cannot draw while it is off the page. Unless the next slot takes over at once,
      // the answer is as good as lost.
      setTimeout(() => {
        if (!element.isConnected) network.pending = false;
      });
    },
  };
}
