export { useLazyTranslate } from './useLazyTranslate.js';
