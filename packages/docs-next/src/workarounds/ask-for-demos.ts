// In development, a page asks for its demos, and a hot update brings them. Turbopack's own lazy
// imports cannot do this: the first use of one renames other chunks, and so reloads the page.

const PING_EVERY_MS = 1000;

let first: number | undefined;
let latest: number | undefined;

/**
 * Next loses an update that comes just after the page has loaded. So until one has arrived, this asks
 * only for a new `version` of the module that calls it, which may be lost without harm.
 */
export function createAsker(url: string, version: number): () => Promise<never> {
  first ??= version;
  latest = version;
  let pinging: Promise<void> | undefined;

  async function ping() {
    while (latest === first) {
      await fetch(`${url}?ping`);
      await new Promise((resolve) => setTimeout(resolve, PING_EVERY_MS));
    }
  }

  // The update makes each demo load anew, so this never resolves.
  return () =>
    new Promise((_, reject) => {
      (version === first ? (pinging ??= ping()) : fetch(url)).catch(reject);
    });
}
