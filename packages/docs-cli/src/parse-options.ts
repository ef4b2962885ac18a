import { parseArgs, type ParseArgsConfig } from 'node:util';

type Parsed<Options> = ReturnType<
  typeof parseArgs<{ options: Options & ParseArgsConfig['options']; allowPositionals: true }>
>;

/** For a command that reads its own arguments. `refuse` makes an error that points to its usage. */
export function parseOptions<const Options extends ParseArgsConfig['options']>(
  command: string,
  args: string[],
  options: Options,
): Parsed<Options> & { refuse(message: string): Error } {
  const refuse = (message: string) =>
    new Error(`${message} Run \`vitrine ${command} --help\` for the usage.`);
  try {
    return { ...(parseArgs({ args, options, allowPositionals: true }) as Parsed<Options>), refuse };
  } catch (error) {
    throw refuse(`${(error as Error).message.split('. ')[0]}.`);
  }
}
