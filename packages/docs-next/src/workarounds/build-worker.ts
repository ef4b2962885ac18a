// The process that runs `next build`. It ends with its parent, even one that is killed outright:
// left running, it would write into the folders of the next build.
import { createRequire } from 'node:module';

process.stdin.on('close', () => process.exit(1)).resume();
process.stdin.unref();

// What is left is the command line that Next's own command expects.
process.argv.splice(1, 1);
createRequire(import.meta.url)(process.argv[1] ?? '');
