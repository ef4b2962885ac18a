import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installSite, REPO } from '../install.js';
import { medianOf } from '../measure/median.js';
import { measureProcess } from '../measure/process.js';

const TOOLS = { vitrine: 'Vitrine', docgen: 'react-docgen-typescript', typedoc: 'TypeDoc' };
/** A small one and a large one. Both export their components by name, so every tool finds them. */
const COMPARED = ['react-day-picker', '@mantine/core'];
const ALL = ['sonner', 'react-day-picker', 'radix-ui', '@base-ui/react', '@mantine/core', 'antd'];

/** From a package's declarations to a JSON model, in a new process and with no cache. */
export async function measureApi({ env, work, record }) {
  execFileSync('turbo', ['build', '--filter=@vitrine/docs-api'], { cwd: REPO, stdio: 'pipe' });
  const cwd = installSite('api', work, env);
  const DOCS_API = pathToFileURL(join(REPO, 'packages/docs-api/dist/index.js')).href;
  async function extract(tool, packages) {
    const command = ['node', 'extract.js', tool, ...packages];
    const { seconds, ...rest } = await measureProcess(command, { cwd, env: { ...env, DOCS_API } });
    return { actionMs: seconds * 1000, ...rest };
  }

  for (const name of COMPARED) {
    for (const [tool, title] of Object.entries(TOOLS)) {
      await record(`${title}, ${name}`, () => medianOf(3, () => extract(tool, [name])));
    }
  }
  await record('Vitrine, six libraries', () => extract('vitrine', ALL));
}
