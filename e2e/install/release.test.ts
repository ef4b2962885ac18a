import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, gitUrl, test, userEnv, type Project } from './support';

async function findFreePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Verdaccio on loopback. It has no uplink, so whatever is published stays in its folder. */
async function startRegistry(project: Project) {
  await project.write({
    // The last line of releases that runs on Node 20.
    'package.json': JSON.stringify({ dependencies: { verdaccio: '~6.2.9' } }),
    'config.yaml': `storage: ./storage
web: { enable: false }
log: { type: stdout, level: error }
packages:
  '@vitrine/*': { access: $all, publish: $all }
`,
  });
  await project.install();
  const host = `127.0.0.1:${await findFreePort()}`;
  const args = [
    'node_modules/verdaccio/bin/verdaccio',
    '--config',
    'config.yaml',
    '--listen',
    host,
  ];
  const child = spawn(process.execPath, args, {
    cwd: project.root,
    env: userEnv(),
    stdio: 'inherit',
  });
  return { host, url: `http://${host}/`, stop: () => child.kill() };
}

test('a release reaches a registry, and installs from it', async ({ project }) => {
  const registry = await startRegistry(project.at('registry'));
  try {
    await expect(async () => expect((await fetch(`${registry.url}-/ping`)).ok).toBe(true)).toPass();

    await project.run('git', ['clone', (await gitUrl()).replace('git+', ''), 'clone']);
    const clone = project.at('clone');
    await clone.run('pnpm', ['install', '--frozen-lockfile', '--prefer-offline']);
    const folders = (await readdir(join(clone.root, 'packages'))).filter((n) => /^docs-/.test(n));
    const versionOf = async (folder: string) =>
      JSON.parse(await clone.read(`packages/${folder}/package.json`)).version;

    // Beside any that are waiting, so that there is always something to release.
    await clone.write({
      '.changeset/rehearsal.md': "---\n'@vitrine/docs-ads': patch\n---\n\nRehearses a release.\n",
    });
    const previous = await versionOf('docs-cli');
    await clone.run('pnpm', ['run', 'task', 'release:version']);
    const version = await versionOf('docs-cli');
    expect(version).not.toBe(previous);
    expect(await readdir(join(clone.root, '.changeset'))).toEqual(['config.json']);
    expect(await clone.read('packages/docs-ads/CHANGELOG.md')).toContain('Rehearses a release.');
    // The commit of a version has to pass CI like any other.
    await clone.run('pnpm', ['install', '--frozen-lockfile', '--offline']);
    await clone.run('pnpm', ['exec', 'prettier', '--check', 'packages/*/{*.md,package.json}']);

    await clone.run('pnpm', ['run', 'task', 'pack']);
    expect(await readdir(join(clone.root, 'tarballs'))).toEqual(
      folders.map((folder) => `vitrine-${folder}-${version}.tgz`),
    );

    // From here on, no other registry and none of the user's tokens are in reach.
    await project.write({
      npmrc: `registry=${registry.url}\n@vitrine:registry=${registry.url}\n//${registry.host}/:_authToken=rehearsal\n`,
    });
    const env = {
      npm_config_userconfig: join(project.root, 'npmrc'),
      npm_config_registry: registry.url,
      'npm_config_@vitrine:registry': registry.url,
    };
    for (const key of ['registry', '@vitrine:registry']) {
      expect((await clone.run('pnpm', ['config', 'get', key], { env })).trim()).toBe(registry.url);
    }
    const release = () =>
      clone.run('pnpm', ['run', 'task', 'release'], {
        env: { ...env, GIT_COMMITTER_NAME: 'Test', GIT_COMMITTER_EMAIL: 'test@example.com' },
      });
    await release();
    const released = folders.map((folder) => `@vitrine/${folder}@${version}`);
    expect((await clone.run('git', ['tag'])).trim().split('\n')).toEqual(released);
    expect(await release()).toContain('No unpublished projects');

    const user = project.at('user');
    await user.write({
      'package.json': '{ "private": true }',
      '.npmrc': `@vitrine:registry=${registry.url}\n`,
      'vitrine.config.ts':
        "import { defineConfig } from '@vitrine/docs-cli';\n\nexport default defineConfig({ title: 'Acme UI' });\n",
      'content/index.md': '# Released\n',
    });
    await user.run('npm', ['install', '--prefer-offline', '--no-audit', '@vitrine/docs-cli']);
    for (const folder of folders) {
      const manifest = JSON.parse(await user.read(`node_modules/@vitrine/${folder}/package.json`));
      expect(manifest.version).toBe(version);
    }
    await user.build();
    expect(await user.read('out/index.html')).toContain('<title>Released – Acme UI</title>');
  } finally {
    registry.stop();
  }
});
