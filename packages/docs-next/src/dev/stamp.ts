import type { Files } from '../generate/sync-folder.js';

/**
 * Gives a stamp that changes when a file does, which makes the open pages render again. A new file
 * leaves it alone: that is a page being opened, and Next reloads one whose code changes as it loads.
 */
export function createStamper(): (files: Files) => string {
  let before: Files = new Map();
  let count = 0;
  return (files) => {
    if ([...before].some(([path, text]) => files.get(path) !== text)) count += 1;
    before = files;
    return String(count);
  };
}
