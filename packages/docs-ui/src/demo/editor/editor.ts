// One chunk, which loads when the reader first asks to edit.
export { EditField } from './EditField.js';
export { EditRunner } from './EditRunner.js';
