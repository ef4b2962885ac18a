import type { KnownFinding } from '@vitrine/docs-cli';

/** What the browser check finds in MUI X itself. A fault in one of our demos never belongs here. */
export const knownFindings: KnownFinding[] = [
  {
    console: 'MUI X: Missing license key.',
    reason: 'Pro and Premium log this notice when they run without a key, and it must stay.',
  },
  {
    rule: 'color-contrast',
    // The watermark has no class: only its inline style tells it apart.
    selector: 'div[style*="z-index: 100000"][style*="letter-spacing: 5px"]',
    reason: 'MUI X draws its missing-key watermark in a faint grey, and it must not be altered.',
  },
  {
    rule: 'aria-required-children',
    selector: '.MuiRichTreeViewPro-root[role="tree"]',
    reason: 'Until its first items load, the Pro tree holds nothing but the watermark.',
  },
  {
    rule: 'label-content-name-mismatch',
    selector: '.MuiMultiSectionDigitalClockSection-item',
    reason: 'The clock shows an option as "06" and names it "6 hours".',
  },
];
