import type { RequestListener, Server } from 'node:http';
import { join } from 'node:path';
import { compileSite, type CompiledSite } from '@vitrine/docs-content';
import { startDevServer, type DevServer } from '@vitrine/docs-next/node';
import type { Options } from '../arguments.js';
import { listen } from '../server/listen.js';
import { findFile, sendFile, sendText } from '../server/send.js';
import { createSiteHandler } from '../server/site-handler.js';
import { logDataFolder, withReceiver } from '../server/with-receiver.js';
import { logDone, logError, logStep, logWarnings } from '../terminal/log.js';
import { watchSite } from './watch-site.js';

/** An app whose own server passes requests on to ours. */
export interface DevHost {
  basePath: string;
  wrap(handler: RequestListener): RequestListener;
  /** From then on, a request waits for the content. */
  onListening(server: Server): void;
}

/** A mistake in the content never ends the command: it shows, and the next save may mend it. */
export async function dev(options: Options, host?: DevHost): Promise<void> {
  const { root } = options;
  let next: DevServer | undefined;
  let basePath = host?.basePath ?? '';
  let failure = '';
  let loggedWarnings = '';
  let lastSite: CompiledSite | undefined;
  let compiled: Promise<void> | undefined;

  const handler = createSiteHandler(
    () => basePath,
    withReceiver(
      options.data,
      () => basePath,
      async (path, request, response) => {
        await compiled;
        const file = await findFile(join(root, 'public'), path);
        if (file) sendFile(request, response, file, 'no-store');
        else if (next) await next.handle(path, request, response);
        else sendText(response, 500, failure || 'The site is starting. Reload in a moment.');
      },
    ),
  );
  const { server, origin } = await listen(host?.wrap(handler) ?? handler, options);
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => {});
    if (next) next.upgrade(request, socket, head).catch(() => socket.destroy());
    else socket.destroy();
  });

  async function compile() {
    try {
      const editedPages = watcher.takeEditedPages();
      const since = lastSite && editedPages && { site: lastSite, editedPages };
      // After a failure, the next compile is a whole one.
      lastSite = undefined;
      const site = await compileSite({ root, since });
      lastSite = site;
      const warnings = JSON.stringify(site.warnings);
      if (warnings !== loggedWarnings) logWarnings(site.warnings);
      loggedWarnings = warnings;
      watcher.add(site.dependencies);
      basePath = site.sites[0]?.routes.basePath ?? '';

      if (next) {
        await next.update(site);
        if (failure) logDone('The errors are gone');
      } else {
        next = await startDevServer(root, site);
        logDataFolder(options.data);
        logDone(host ? `The docs are at ${basePath}/` : `Serving at ${origin}${basePath}/`);
      }
      failure = '';
    } catch (error) {
      failure = error instanceof Error ? error.message : String(error);
      logError(error);
      next?.fail(failure);
    }
  }
  const recompile = () => (compiled = Promise.resolve(compiled).then(compile));

  logStep('Compiling the content');
  const watcher = await watchSite(root, recompile);
  const first = recompile();
  host?.onListening(server);
  await first;
}
