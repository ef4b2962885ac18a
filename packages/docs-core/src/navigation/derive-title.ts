import { toSegments } from '../routes/paths.js';

/** A title from a path's last segment: "Tree data", or an export's name under an API segment. */
export function deriveTitle(path: string): string {
  const segments = toSegments(path);
  const words = (segments.pop() ?? '')
    .replace(/^react-/, '')
    .split('-')
    .filter(Boolean);
  if (!segments.includes('api') && segments[0] !== 'api-docs') return capitalize(words.join(' '));
  return words.map((word, index) => (!index && word === 'use' ? word : capitalize(word))).join('');
}

function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
