// What only a loaded demo needs. It arrives with a page's first demo, and is no part of the shell.
export { DemoContent } from './DemoContent.js';
export { DemoViews } from './views/DemoViews.js';
export { disarm } from './disarm.js';
export { LibraryStyle } from './library-style.js';
export { LiveDemo } from './LiveDemo.js';
export { loadExportMenu } from './export/load-menu.js';
export { fitsInSentence } from './fits-in-sentence.js';
