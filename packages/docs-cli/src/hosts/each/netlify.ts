import { join, posix } from 'node:path';
import { getCommands } from '../commands.js';
import { getUploadFolder, type Host } from '../host.js';

const MAX_FILES_IN_FOLDER = 54_000;

export const netlify: Host = {
  title: 'Netlify',
  marks: (root) => [join(root, 'netlify.toml')],
  servesAtRoot: true,

  files: (deployment) => [
    {
      path: join(deployment.root, 'netlify.toml'),
      content: `# Cache headers, redirects and 404 pages are in the _headers and _redirects that the build writes.
[build]
command = ${JSON.stringify(`export SITE_URL=\${SITE_URL:-$URL} && ${getCommands(deployment).build}`)}
publish = "${getUploadFolder(deployment)}"

[build.environment]
# Netlify sees Next.js among the dependencies, but the site is only static files.
NETLIFY_NEXT_PLUGIN_SKIP = "true"
`,
    },
  ],

  nextSteps: () =>
    "Commit it, and import the repository in Netlify, with the site's folder as the base directory.",

  checkLimits({ files }) {
    const counts = new Map<string, number>();
    for (const folder of files.map(({ path }) => posix.dirname(path))) {
      counts.set(folder, (counts.get(folder) ?? 0) + 1);
    }
    return [...counts]
      .filter(([, count]) => count > MAX_FILES_IN_FOLDER)
      .map(
        ([folder, count]) =>
          `${posix.join('out', folder)} has ${count} files, and Netlify takes ${MAX_FILES_IN_FOLDER} in a folder. Spread them over several.`,
      );
  },
};
