// The command of the package that each built site publishes: `scripts/pack-mcp.js` bundles it.
import { mcp } from '../commands/mcp.js';
import { logError } from '../terminal/log.js';

declare const VITRINE_VERSION: string;

try {
  mcp(process.argv.slice(2), VITRINE_VERSION);
} catch (error) {
  logError(error);
  process.exitCode = 1;
}
