import type { KnownFinding } from '@vitrine/docs-cli';

/** What the browser check finds in MUI X itself. A fault in one of our demos never belongs here. */
export const knownFindings: KnownFinding[] = [
  {
    console: 'MUI X: Missing license key.',
    reason: 'Pro and Premium log this notice when they run without a key, and it must stay.',
  },
];
