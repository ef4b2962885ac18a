import { createRequire } from 'node:module';
import { parseArguments, USAGE } from './arguments.js';
import { logError } from './terminal/log.js';

const getVersion = (): string => createRequire(import.meta.url)('../package.json').version;

/** The `vitrine` command. Each command loads only its own code. */
export async function main(args: string[]): Promise<void> {
  try {
    if (args[0] === 'init') return await (await import('./commands/init.js')).init(args.slice(1));
    if (args[0] === 'upgrade')
      return await (await import('./commands/upgrade.js')).upgrade(args.slice(1));
    if (args[0] === 'import')
      return await (await import('./commands/import.js')).importDocs(args.slice(1));
    if (args[0] === 'setup-host')
      return await (await import('./commands/setup-host.js')).setupHost(args.slice(1));
    if (args[0] === 'check')
      return await (await import('./commands/check.js')).check(args.slice(1));
    if (args[0] === 'mcp')
      return (await import('./commands/mcp.js')).mcp(args.slice(1), getVersion());
    if (args[0] === 'diff') return await (await import('./commands/diff.js')).diff(args.slice(1));
    if (args[0] === 'snapshot')
      return await (await import('./commands/snapshot.js')).snapshot(args.slice(1));
    const { command, ...options } = parseArguments(args);
    switch (command) {
      case 'help':
        return console.log(USAGE);
      case 'version':
        return console.log(getVersion());
      case 'dev':
        return await (await import('./commands/dev.js')).dev(options);
      case 'build':
        return await (await import('./commands/build.js')).build(options);
      case 'preview':
        return await (await import('./commands/preview.js')).preview(options);
      case 'report':
        return await (await import('./commands/report.js')).report(options);
    }
  } catch (error) {
    logError(error);
    process.exitCode = 1;
  }
}
