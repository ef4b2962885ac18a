// The repository's commands. npm reaches them through pnpm, which has installed everything by now.
import { spawnSync } from 'node:child_process';

Object.assign(process.env, {
  NEXT_TELEMETRY_DISABLED: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  STORYBOOK_DISABLE_TELEMETRY: '1',
});

function run(title, command, args = []) {
  console.log(`\n── ${title}`);
  const shell = process.platform === 'win32';
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', shell });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

const build = (title, ...filters) =>
  run(title, 'turbo', ['build', '--output-logs=new-only', ...filters.map((f) => `--filter=${f}`)]);
const vitrine = (title, command, args) =>
  run(title, 'node', ['packages/docs-cli/bin/vitrine.js', command, 'apps/site', ...args]);

async function prepareTests() {
  // First, since Chromium is found with the built command's own code.
  build('Building the packages', './packages/*');
  process.env.CHROME_PATH = (await import('./chromium.js')).ensureChromium();
}

const testInstalls = (title, args) =>
  run(title, 'playwright', ['test', '--project=install', ...args]);

/** `sample` limits the pages that the browser check opens, as all of them take too long for CI. */
async function test(sample) {
  await prepareTests();
  run('Lint', 'eslint', ['.', '--max-warnings=0']);
  run('Format', 'prettier', ['--check', '.']);
  run('Types', 'tsc');
  // One at a time: two sites bundling at once gain nothing, and need twice the memory.
  build('Building the site', 'site');
  build('Building the fixtures');
  run('Unit tests', 'vitest', ['run']);
  run('Browser tests', 'playwright', ['test']);
  testInstalls('A new site, outside the repository', ['--grep=@quick']);
  vitrine('Checking the site', 'check', ['--strict']);
  vitrine('Checking the site in a browser', 'check', ['--browser', ...sample]);
}

const TASKS = {
  start(args) {
    build('Building the packages and the site', 'site');
    vitrine('Starting the site', 'preview', args);
  },
  dev(args) {
    build('Building the packages', './packages/*');
    vitrine('Starting the site', 'dev', args);
  },
  build() {
    build('Building everything');
  },
  'build:packages'() {
    build('Building the packages', './packages/*');
  },
  storybook(args) {
    run('Starting Storybook', 'storybook', ['dev', '--port', '6006', ...args]);
  },
  pack() {
    build('Building the packages', './packages/*');
    run('Packing them', 'pnpm', ['--filter=./packages/*', 'pack', '--pack-destination=tarballs']);
  },
  'release:version'() {
    run('Writing versions and changelogs', 'changeset', ['version']);
  },
  release() {
    build('Building the packages', './packages/*');
    run('Publishing', 'changeset', ['publish']);
  },
  test: () => test(['--sample', '60', '--seed', '1']),
  async bench(args) {
    await prepareTests();
    run('Measuring', 'node', ['bench/run.js', ...args]);
  },
  'test:full': () => test([]),
  async 'test:install'(args) {
    await prepareTests();
    testInstalls('Every way to install', args);
  },
};

const [name, ...args] = process.argv.slice(2);
if (!Object.hasOwn(TASKS, name))
  throw new Error(`Choose a task: ${Object.keys(TASKS).join(', ')}.`);
await TASKS[name](args);
