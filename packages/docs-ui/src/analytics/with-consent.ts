// What a site with only the beacon has no use for.
export { ga4 } from '@vitrine/docs-analytics';
export { ConsentPrompt } from './ConsentPrompt.js';
