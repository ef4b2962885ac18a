import type { SettingsStore } from '../store.js';
import { parseDemoHash } from './parseDemoHash.js';

/** Has a link to a demo's source follow the reader's choice, which it would undo on a reload. */
export function updateDemoHash({ get }: SettingsStore): void {
  const { hash } = location;
  // A heading's id can end in `.js` too.
  if (!parseDemoHash(hash) || document.getElementById(hash.slice(1))) return;
  const updated = hash
    .replace(/^#(tailwind|css|system)-/, `#${get('codeStyling')}-`)
    .replace(/\w+$/, get('codeVariant') === 'JS' ? 'js' : 'tsx');
  if (updated !== hash) history.replaceState(history.state, '', updated);
}
