import type { Options } from '../arguments.js';
import { getOutDir, readManifest, recoverOut } from '../output/out-folder.js';
import { serveBuiltSite } from '../server/built-site.js';
import { listen } from '../server/listen.js';
import { createSiteHandler } from '../server/site-handler.js';
import { logDataFolder, withReceiver } from '../server/with-receiver.js';
import { logDone } from '../terminal/log.js';

export async function preview(options: Options): Promise<void> {
  recoverOut(options.root);
  const { basePath } = await readManifest(options.root);
  const handler = createSiteHandler(
    () => basePath,
    withReceiver(options.data, () => basePath, serveBuiltSite(getOutDir(options.root))),
  );
  const { origin } = await listen(handler, options);
  logDataFolder(options.data);
  logDone(`Serving out/ at ${origin}${basePath}/`);
}
