import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { toTarball } from '../carry/tarball.js';
import { upgradeSite } from './upgrade-site.js';

vi.mock('node:fs', { spy: true });

const PEERS = { next: '~16.5.3', react: '^19.0.0', '@mui/material': '^7.3.0 || ^9.0.0' };

let root: string;
beforeEach(() => {
  root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'vitrine-upgrade-')));
  vi.stubEnv('npm_config_user_agent', 'npm/11');
});
afterEach(() => {
  vi.resetAllMocks();
  fs.rmSync(root, { recursive: true });
});

/** Three packages, of which `api` is new to the sites here. With a version, it is from a registry. */
function createRelease({ version = '0.0.0', code = 'new', level = 9 } = {}) {
  const names = ['cli', 'ui', 'api'].map((name) => `@vitrine/docs-${name}`);
  const dependencies = { '@vitrine/docs-ui': version };
  return {
    cli: {
      folder: join(root, 'tool'),
      manifest: { name: names[0], version, dependencies, peerDependencies: PEERS },
    },
    names,
    pack: () => names.map((name) => toTarball(name, version, gzipSync(name + code, { level }))),
  };
}

const [CLI, UI, API] = ['cli', 'ui', 'api'].map(
  (name) => toTarball(`@vitrine/docs-${name}`, '0.0.0', gzipSync(`@vitrine/docs-${name}new`)).file,
);
const [OLD_CLI, OLD_UI] = ['vitrine-docs-cli-0.0.0.tgz', 'vitrine-docs-ui-0.0.0.tgz'];
const listOf = (files: string[], from = 'vendor') =>
  Object.fromEntries(
    files.map((file) => [`@vitrine/docs-${file.split('-')[2]}`, `file:${from}/${file}`]),
  );
const OLD = listOf([OLD_CLI, OLD_UI]);
const NEW = listOf([API, CLI, UI]);

function write(files: Record<string, string | object>) {
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    fs.writeFileSync(join(root, path), isRaw ? content : JSON.stringify(content, null, 2));
  }
}

const writeSite = (manifest: string | object = { dependencies: OLD }, files = {}) =>
  write({
    'site/package.json': manifest,
    'site/vitrine.config.ts': '',
    [`site/vendor/${OLD_CLI}`]: 'old',
    [`site/vendor/${OLD_UI}`]: 'old',
    ...files,
  });

const read = (path: string) => fs.readFileSync(join(root, path), 'utf8');
const readJson = (path = 'site/package.json') => JSON.parse(read(path));
const vendor = () => fs.readdirSync(join(root, 'site/vendor')).sort();
const upgrade = (release = createRelease(), folder = 'site') =>
  upgradeSite(join(root, folder), release).replaceAll(root, '');

/** Every file and folder. */
const snapshot = () =>
  Object.fromEntries(
    fs.readdirSync(root, { recursive: true, withFileTypes: true }).map((entry) => {
      const path = join(entry.parentPath, entry.name);
      return [relative(root, path), entry.isFile() && fs.readFileSync(path, 'hex')];
    }),
  );

function expectRefusal(message: string | RegExp, ...args: Parameters<typeof upgrade>) {
  const before = snapshot();
  expect(() => upgrade(...args)).toThrow(message);
  expect(snapshot()).toEqual(before);
}

describe('a site with tarballs', () => {
  it('gets the new ones, and is told what changed and what to run', () => {
    writeSite(
      { dependencies: { ...OLD, next: '~16.5.0' }, overrides: OLD },
      { 'site/pnpm-lock.yaml': '' },
    );
    const output = upgrade();
    expect(readJson()).toEqual({ dependencies: { ...NEW, next: '~16.5.3' }, overrides: NEW });
    expect(vendor()).toEqual([API, CLI, UI]);
    for (const line of [
      'dependencies: added @vitrine/docs-api',
      `${CLI}: added`,
      `${OLD_CLI}: removed`,
      'next ~16.5.0 → ~16.5.3',
    ]) {
      expect(output).toContain(line);
    }
    expect(output).toMatch(/cd .*site\n {2}pnpm install\n$/);
  });

  it('is unchanged by a second run, even one that compresses differently', () => {
    writeSite({ dependencies: { ...OLD, next: '^16.0.0' } });
    upgrade();
    const before = snapshot();
    expect(upgrade(createRelease({ level: 0 }))).toBe(
      '✓ Nothing changed: /site already has this Vitrine.\n',
    );
    expect(snapshot()).toEqual(before);
  });

  it('gets new names for new code at the same version', () => {
    writeSite();
    upgrade();
    upgrade(createRelease({ code: 'newer' }));
    expect(readJson().dependencies).toEqual(listOf(vendor()));
    expect(vendor().map((file) => [API, CLI, UI].includes(file))).toEqual([false, false, false]);
  });

  it('gets back a tarball that is damaged, and a vendor/ that is missing', () => {
    writeSite();
    upgrade();
    const before = snapshot();
    write({ [`site/vendor/${UI}`]: 'torn' });
    expect(upgrade()).toContain(`${UI}: restored`);
    expect(snapshot()).toEqual(before);
    fs.rmSync(join(root, 'site/vendor'), { recursive: true });
    upgrade();
    expect(snapshot()).toEqual(before);
  });

  it('keeps its own files and entries, and is told of those in our scope', () => {
    const own = [
      'README.md',
      'acme-1.0.0.tgz',
      'vitrine-docs-extra-0.0.0.tgz',
      'vitrine-docs-ui-0.0.0-patched.tgz',
    ];
    const dependencies = {
      ...OLD,
      '@vitrine/docs-extra': `file:vendor/${own[2]}`,
      '@vitrine/docs-ui': `file:vendor/${own[3]}`,
      acme: `file:vendor/${own[1]}`,
    };
    writeSite(
      { dependencies, overrides: listOf([OLD_CLI]) },
      Object.fromEntries(own.map((file) => [`site/vendor/${file}`, 'mine'])),
    );
    const output = upgrade();
    expect(vendor()).toEqual([...own, API, CLI, UI].sort());
    expect(readJson()).toEqual({
      dependencies: { ...dependencies, ...listOf([API, CLI]) },
      overrides: listOf([API, CLI]),
    });
    expect(output).toContain('@vitrine/docs-extra is not a part of this Vitrine');
    expect(output).toContain(`takes @vitrine/docs-ui from "file:vendor/${own[3]}"`);
  });

  it('keeps an old tarball that it still names elsewhere', () => {
    writeSite({ dependencies: OLD, overrides: { acme: listOf([OLD_UI]) } });
    expect(upgrade()).toContain(`The old ${OLD_UI} is kept`);
    expect(vendor()).toEqual([API, CLI, UI, OLD_UI].sort());
  });

  it('gets every package beside docs-cli, in whichever list and folder that is', () => {
    write({
      'app/docs/vitrine.config.mjs': '',
      'app/package.json': {
        devDependencies: listOf([OLD_CLI], './libs'),
        pnpm: { overrides: listOf([OLD_CLI, OLD_UI], './libs') },
      },
    });
    upgrade(createRelease(), 'app/docs');
    const all = listOf([API, CLI, UI], './libs');
    expect(readJson('app/package.json')).toEqual({
      devDependencies: all,
      pnpm: { overrides: all },
    });
    expect(fs.readdirSync(join(root, 'app/libs')).sort()).toEqual([API, CLI, UI]);
  });
});

describe('formatting', () => {
  const manifestOf = (ours: object) => ({
    description: 'café',
    dependencies: { a: '1', ...ours },
    files: [],
  });
  const after = listOf([CLI, API, UI]);

  it.each<[string, (value: object) => string]>([
    ['tabs', (value) => `${JSON.stringify(value, null, '\t')}\n`],
    [
      'a mark, CRLF and four spaces',
      (value) => `\uFEFF${JSON.stringify(value, null, 4).replaceAll('\n', '\r\n')}`,
    ],
    ['one line', (value) => JSON.stringify(value)],
    ['repeated keys', (value) => JSON.stringify(value, null, 2).replace('{', '{"//": 1, "//": 2,')],
  ])('keeps a package.json with %s', (_, print) => {
    writeSite(print(manifestOf(OLD)));
    upgrade();
    expect(read('site/package.json')).toBe(print(manifestOf(after)));
  });

  it.each(['\n', '\r\n'])('keeps the comments and quotes of pnpm-workspace.yaml (%j)', (end) => {
    const yaml = (...ours: string[]) =>
      [
        '# Ours',
        'allowBuilds: {sharp:   false}',
        '',
        'overrides:',
        '    # Why',
        '    a: 1 # pinned',
        ...ours,
      ].join(end);
    writeSite(undefined, {
      'site/pnpm-workspace.yaml': yaml(
        `    "@vitrine/docs-ui": 'file:vendor/${OLD_UI}'`,
        `    '@vitrine/docs-cli': file:vendor/${OLD_CLI}  # the command`,
      ),
    });
    upgrade();
    expect(read('site/pnpm-workspace.yaml')).toBe(
      yaml(
        `    "@vitrine/docs-ui": 'file:vendor/${UI}'`,
        `    '@vitrine/docs-cli': file:vendor/${CLI}  # the command`,
        `    '@vitrine/docs-api': file:vendor/${API}`,
      ),
    );
  });
});

describe('peers', () => {
  it.each([
    ['next', '16.5.4', '16.5.4'],
    ['next', '16.5.0', '~16.5.3'],
    ['next', '^16.5.7', '~16.5.7'],
    ['next', '^16.6.0', '~16.5.3'],
    ['react', '^19.3.0', '^19.3.0'],
    ['react', '^18.3.1', '^19.0.0'],
    ['@mui/material', '^7.0.0', '^7.3.0'],
    ['@mui/material', '>=9.1', '^9.1.0'],
  ])('%s at %s ends at %s, in an override too', (name, range, expected) => {
    writeSite({ dependencies: { ...OLD, [name]: range }, overrides: { [name]: range } });
    upgrade();
    expect(readJson()).toEqual({
      dependencies: { ...NEW, [name]: expected },
      overrides: { [name]: expected },
    });
  });

  it('reports a specifier that is no range', () => {
    writeSite({ dependencies: { ...OLD, next: 'canary' } });
    expect(upgrade()).toMatch(/needs next ~16.5.3, and .* has "canary"/);
    expect(readJson().dependencies.next).toBe('canary');
  });
});

describe('a workspace', () => {
  it("changes elsewhere only what names the site's tarballs, and is installed from its root", () => {
    const other = { dependencies: { ...OLD, next: '15.0.0' } };
    writeSite(undefined, {
      'package.json': {
        workspaces: ['site', 'packages/*'],
        overrides: listOf([OLD_UI], 'site/vendor'),
      },
      'package-lock.json': '{}',
      'packages/ui/package.json': { dependencies: listOf([OLD_UI], '../../site/vendor') },
      'packages/other/package.json': other,
    });
    expect(upgrade()).not.toMatch(/cd .*site/);
    expect(readJson('package.json').overrides).toEqual(listOf([UI], 'site/vendor'));
    expect(readJson('packages/ui/package.json').dependencies).toEqual(
      listOf([UI], '../../site/vendor'),
    );
    expect(readJson('packages/other/package.json')).toEqual(other);
    expect(vendor()).toEqual([API, CLI, UI]);
  });

  it('keeps its catalog, and is told what does not fit', () => {
    const yaml = 'packages: [site]\ncatalog:\n  next: ^16.0.0\n  react: ^19.1.0\n';
    writeSite(
      { dependencies: { ...OLD, next: 'catalog:', react: 'catalog:' } },
      { 'pnpm-workspace.yaml': yaml },
    );
    const output = upgrade();
    expect(output.match(/Vitrine needs .*/g)).toEqual([
      expect.stringContaining('"^16.0.0" in catalog'),
    ]);
    expect(output).toContain('pnpm install');
    expect(read('pnpm-workspace.yaml')).toBe(yaml);
    expect(fs.existsSync(join(root, 'site/pnpm-workspace.yaml'))).toBe(false);
  });
});

describe('a site that uses a registry', () => {
  const dependencies = {
    '@vitrine/docs-cli': '^1.0.0',
    '@vitrine/docs-ui': '1.0.0',
    next: '~16.5.0',
  };
  beforeEach(() => write({ 'site/package.json': { dependencies } }));

  it('gets the ranges of a release, and no tarballs', () => {
    upgrade(createRelease({ version: '2.1.0' }));
    expect(readJson().dependencies).toEqual({
      '@vitrine/docs-cli': '^2.1.0',
      '@vitrine/docs-ui': '2.1.0',
      next: '~16.5.3',
    });
    expect(fs.readdirSync(join(root, 'site'))).toEqual(['package.json']);
    expect(upgrade(createRelease({ version: '2.1.0' }))).toContain('Nothing changed');
  });

  it('is refused by a clone, and by an older release', () => {
    expectRefusal('Run: npx @vitrine/docs-cli@latest upgrade');
    expectRefusal('this command is the older 0.9.0', createRelease({ version: '0.9.0' }));
  });
});

describe('a refusal or a failure leaves everything as it was', () => {
  it.each([
    ['none', 'none does not exist'],
    ['site/package.json', 'package.json is a file'],
    ['site/vendor', 'vendor is not a Vitrine site'],
    ['bare', 'No package.json in or above'],
  ])('for the folder %s', (folder, message) => {
    writeSite(undefined, { 'bare/vitrine.config.ts': '' });
    expectRefusal(message, createRelease(), folder);
  });

  it.each([
    ['package.json', '{ "dependencies": ', /package.json cannot be read/],
    ['pnpm-workspace.yaml', 'overrides: [', /pnpm-workspace.yaml cannot be read[^]*line 1/],
    ['pnpm-workspace.yaml', Buffer.from('# café', 'latin1'), /saved as UTF-8/],
    [
      'pnpm-workspace.yaml',
      `a: &a file:vendor/${OLD_UI}\noverrides:\n  b: *a`,
      /b in overrides is not written in place/,
    ],
    ['package.json', { dependencies: { '@vitrine/docs-cli': 'workspace:*' } }, /neither one of/],
    ['package.json', { dependencies: listOf([OLD_CLI], '../shared') }, /others may use too/],
    ['package.json', { dependencies: listOf(['vitrine-docs-cli-1.0.0.tgz']) }, /has Vitrine 1.0.0/],
  ])('for its %s (%#)', (file, content, message) => {
    writeSite(undefined, { [`site/${file}`]: content });
    expectRefusal(message);
  });

  it("for the site's own copy of the command", () => {
    writeSite(undefined, { 'tool/package.json': '{}' });
    fs.mkdirSync(join(root, 'site/node_modules/@vitrine'), { recursive: true });
    fs.symlinkSync(join(root, 'tool'), join(root, 'site/node_modules/@vitrine/docs-cli'));
    expectRefusal("This is the site's own copy of Vitrine");
  });

  it.each(['docs-ui', 'package.json', 'pnpm-workspace.yaml'])(
    'when the disk fills at %s',
    async (name) => {
      writeSite(undefined, { 'site/pnpm-workspace.yaml': `overrides: ${JSON.stringify(OLD)}` });
      const { writeFileSync } = await vi.importActual<typeof fs>('node:fs');
      vi.mocked(fs.writeFileSync).mockImplementation((path, content) => {
        const isFull = String(path).includes(name);
        writeFileSync(path, isFull ? 'half' : content);
        if (isFull) throw new Error('ENOSPC: no space left on device');
      });
      expectRefusal(/left as it was.\nENOSPC/);
    },
  );
});

describe('front matter that had no effect', () => {
  const PAGES = {
    'site/docs/vitrine.config.ts': '',
    'site/docs/content/a.md': '---\ndraft: true\nslug: /b\n---\n',
    'site/docs/content/B.MD': Buffer.from('\uFEFF---\r\n"layout": home\r\n---', 'utf16le'),
    'site/docs/content/c.md':
      '---\ndraft: false\nlayout: post\nslug:\nowner:\n  slug: a\n---\nslug: b\n',
    'site/docs/content/d.md': '---\n---\nslug: b\n---\n',
    'site/README.md': '---\ndraft: true\n---\n',
  };

  it('is listed by page', () => {
    writeSite(undefined, PAGES);
    expect(upgrade().match(/\S+ has front matter.*/g)).toEqual([
      'docs/content/B.MD has front matter that now takes effect: "layout" makes it a home page.',
      'docs/content/a.md has front matter that now takes effect: "draft" leaves it out of the build; "slug" sets its address, and the old one redirects.',
    ]);
  });

  it('is not listed when the installed release reads it already', () => {
    const manifest = fs.readFileSync(new URL('../../package.json', import.meta.url));
    writeSite(undefined, {
      ...PAGES,
      'site/node_modules/@vitrine/docs-cli/package.json': manifest,
    });
    expect(upgrade()).not.toContain('front matter');
  });
});
