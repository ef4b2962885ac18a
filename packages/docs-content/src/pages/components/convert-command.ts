export type Manager = 'pnpm' | 'yarn' | 'bun';

type Forms = Record<Manager, string>;

const each = (pnpm: string, yarn = pnpm, bun = pnpm): Forms => ({
  pnpm: `pnpm ${pnpm}`,
  yarn: `yarn ${yarn}`,
  bun: `bun ${bun}`,
});

const ALIASES = new Map(
  Object.entries({
    install: ['i', 'add'],
    uninstall: ['remove', 'rm', 'un', 'r'],
    update: ['up', 'upgrade'],
    run: ['run-script'],
    test: ['t'],
    exec: ['x'],
  }).flatMap(([name, aliases]) => aliases.map((alias) => [alias, name])),
);

/** These are other commands once a package follows them. */
const WITH_A_NAME = new Map([
  ['install', 'add'],
  ['init', 'create'],
]);

const COMMANDS = new Map<string, Forms>([
  ['npx', { ...each('dlx'), bun: 'bunx' }],
  ['exec', { ...each('exec', 'run'), bun: 'bunx' }],
  ['install', each('install')],
  ['ci', each('install --frozen-lockfile')],
  ['add', each('add')],
  ['uninstall', each('remove')],
  ['update', each('update', 'upgrade')],
  ['create', each('create')],
  ['init', each('init')],
  ['run', each('run')],
  ['start', each('start', 'start', 'run start')],
  // "bun test" is Bun's own runner, and not the script.
  ['test', each('test', 'test', 'run test')],
  ['link', each('link')],
  ['outdated', each('outdated')],
  ['publish', each('publish')],
]);

/** npm's flags for adding and removing, for pnpm, yarn and bun. An empty one is left out. */
const FLAGS = new Map<string, [string, string, string]>(
  (
    [
      [['-D'], ['-D', '-D', '-d']],
      [['--save-dev'], ['--save-dev', '--dev', '--dev']],
      [['-E'], ['-E', '-E', '--exact']],
      [['--save-exact'], ['--save-exact', '--exact', '--exact']],
      [['-O'], ['-O', '-O', '--optional']],
      [['--save-optional'], ['--save-optional', '--optional', '--optional']],
      [['--save-peer'], ['--save-peer', '--peer', '--peer']],
      [
        ['-DE', '-ED'],
        ['-D -E', '-D -E', '-d --exact'],
      ],
      [
        ['-g', '--global'],
        ['-g', '', '-g'],
      ],
      [
        ['--omit=dev', '--production'],
        ['--prod', '--production', '--production'],
      ],
      [
        ['-S', '--save', '-P', '--save-prod', '--legacy-peer-deps'],
        ['', '', ''],
      ],
    ] satisfies [string[], [string, string, string]][]
  ).flatMap(([names, forms]) => names.map((name) => [name, forms] as const)),
);

const SHARED_FLAG = /^--(force|ignore-scripts|registry=.*)$/;
const YES = /^(-y|--yes)$/;
/** These choose a folder, and each manager does that in a way of its own. */
const WORKSPACE_FLAG = /^(-w|-ws|--workspaces?|--prefix)(=|$)/;

export const MANAGERS: Manager[] = ['pnpm', 'yarn', 'bun'];

/** One argument with the space before it, which may break the line. */
const ARGUMENT = /((?:\\\n|\s)+)((?:"[^"]*"|'[^']*'|\\.|[^\s\\])+)/g;

/** The same command for another package manager, or nothing if it has none that we know. */
export function convertCommand(command: string, manager: Manager): string | undefined {
  const [head = '', written = 'npx'] = /^(?:npx|npm[ \t]+(\S+))/.exec(command) ?? [];
  if (!head) return undefined;
  let rest = command.slice(head.length);
  const words = [...rest.matchAll(ARGUMENT)].map(([, , word = '']) => word);
  const replace = (change: (word: string, index: number) => string) => {
    let index = 0;
    rest = rest.replace(ARGUMENT, (_, space: string, word: string) => {
      const changed = change(word, index++);
      // A line that ends in a backslash stays, so that every tab has the same lines.
      return changed || space.includes('\n') ? space + changed : '';
    });
  };

  let name = ALIASES.get(written) ?? written;
  const firstName = words.findIndex((word) => !word.startsWith('-'));
  if (firstName !== -1) name = WITH_A_NAME.get(name) ?? name;
  let start = COMMANDS.get(name)?.[manager];
  if (!start) return undefined;

  if (['install', 'ci', 'add', 'uninstall', 'update'].includes(name)) {
    const isKnown = (word: string) => FLAGS.has(word) || SHARED_FLAG.test(word);
    if (words.some((word) => word.startsWith('-') && !isKnown(word))) return undefined;
    const isGlobal = words.includes('-g') || words.includes('--global');
    if (isGlobal && manager === 'yarn') start = start.replace(' ', ' global ');
    replace((word) => FLAGS.get(word)?.[MANAGERS.indexOf(manager)] ?? word);
  } else if (name === 'npx') {
    if (firstName === -1 || !words.slice(0, firstName).every((word) => YES.test(word)))
      return undefined;
    replace((word, index) => (index < firstName ? '' : word));
  } else if (name === 'init') {
    if (manager === 'pnpm') replace((word) => (YES.test(word) ? '' : word));
  } else {
    const own = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
    if (own.some((word) => WORKSPACE_FLAG.test(word))) return undefined;
    // Only npm needs "--" before the arguments that it passes on.
    replace((word, index) => (index === words.indexOf('--') ? '' : word));
    // Yarn 1 takes the version for a part of the program's name.
    if (name === 'create' && manager === 'yarn') {
      replace((word, index) => (index === firstName ? word.replace(/@latest$/, '') : word));
    }
  }
  return start + rest;
}
