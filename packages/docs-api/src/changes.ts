// What needs no TypeScript, so that a site with snapshots never loads it.
export type { ApiChange, ChangeDetail } from './change-model.js';
export { diffSnapshots } from './diff/diff-snapshots.js';
export { formatSnapshot, parseSnapshot } from './storage/snapshot-file.js';
export type { ApiSnapshot } from './snapshot-model.js';
export { toCode } from './diff/describe.js';
export { groupChanges, type ChangeGroup } from './diff/groups.js';
