import type { DemoSnapshot } from './project.js';

const TIMEOUT_MS = 30_000;

function getRequest({ name, description, files, source }: DemoSnapshot) {
  const library = source.library ?? 'react';
  return {
    name,
    description,
    files: files.map(({ path, code }, index) => ({ path, content: code, isEntry: index === 0 })),
    package: { name: library, version: source.dependencies[library] },
  };
}

/** Posts a demo to the site's chat, and shows the reply's `nextUrl` in a new tab. Rejects if it cannot. */
export async function openInChat(endpoint: string, demo: DemoSnapshot): Promise<void> {
  // By the time of the reply, a popup blocker would no longer allow it.
  const tab = window.open('', '_blank');
  if (!tab) throw new Error('The browser refused a new tab.');
  tab.opener = null;
  try {
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(getRequest(demo)),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw new Error(`The chat answered ${response.status}.`);
    const { nextUrl } = (await response.json()) as { nextUrl?: unknown };
    const url =
      typeof nextUrl === 'string' && nextUrl
        ? new URL(nextUrl, new URL(endpoint, location.href))
        : undefined;
    if (!url || !/^https?:$/.test(url.protocol)) throw new Error('The chat gave no web address.');
    tab.location.replace(url.href);
  } catch (error) {
    tab.close();
    throw error;
  }
}
