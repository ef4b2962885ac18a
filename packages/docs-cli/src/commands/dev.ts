import type { RequestListener, Server } from 'node:http';
import { join } from 'node:path';
import type { CompiledSite } from '@vitrine/docs-content';
import type { DevServer } from '@vitrine/docs-next/node';
import type { Options } from '../arguments.js';
import { startCompiler } from '../dev/start-compiler.js';
import { listen } from '../server/listen.js';
import { findFile, sendAsset, sendFile, sendText } from '../server/send.js';
import { createSiteHandler, type SiteRoute } from '../server/site-handler.js';
import { logDataFolder, withReceiver } from '../server/with-receiver.js';
import { logDone, logError, logStep } from '../terminal/log.js';
import { withVersions } from '../versions/serve-versions.js';

/** An app whose own server passes requests on to ours. */
export interface DevHost {
  basePath: string;
  wrap(handler: RequestListener): RequestListener;
  /** From then on, a request waits for the content. */
  onListening(server: Server): void;
}

/** Serves a site, and compiles each page when it is first asked for. */
export async function dev(options: Options, host?: DevHost): Promise<void> {
  const { root } = options;
  let basePath = host?.basePath ?? '';
  let versions: CompiledSite['versions'] = [];
  let failure = '';
  let next: DevServer | undefined;
  /** Settles once Next has all that the compiler has sent. */
  let applied = Promise.resolve();

  const route: SiteRoute = async (path, request, response) => {
    const file = await findFile(join(root, 'public'), path);
    if (file) return sendFile(request, response, file, 'no-store');
    const isOfNext = /^\/(_next\/|__nextjs|_vitrine\/shell\/)/.test(path);
    const asset = isOfNext ? undefined : await compiler.ask(path);
    await applied;
    if (asset !== undefined) sendAsset(response, path, asset);
    else if (next) await next.handle(path, request, response);
    else sendText(response, 500, failure);
  };
  const handler = createSiteHandler(
    () => basePath,
    withReceiver(
      options.data,
      () => basePath,
      withVersions(root, () => versions, route),
    ),
  );
  const whenKnown: RequestListener = (request, response) => {
    response.once('close', compiler.hold());
    void compiler.started.then(() => handler(request, response));
  };

  const { server, origin } = await listen(host?.wrap(whenKnown) ?? whenKnown, options);
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => {});
    if (next) next.upgrade(request, socket, head).catch(() => socket.destroy());
    else socket.destroy();
  });

  function apply(work: () => Promise<void> | void) {
    applied = applied.then(work).catch((error: unknown) => {
      failure = error instanceof Error ? error.message : String(error);
      logError(error);
    });
  }

  async function start(site: CompiledSite | Promise<CompiledSite>) {
    next = await (await import('@vitrine/docs-next/node')).startDevServer(root, site);
    logDataFolder(options.data);
    logDone(host ? `The docs are at ${basePath}/` : `Serving at ${origin}${basePath}/`);
  }

  logStep('Starting');
  const compiler = startCompiler(root, {
    onSite(site, errors) {
      basePath = site.sites[0]?.routes.basePath ?? '';
      ({ versions } = site);
      apply(async () => {
        if (!next) await start(site);
        await next?.update(site, errors);
      });
    },
    onFailure(text) {
      failure = text;
      apply(() => next?.fail(text));
    },
  });
  host?.onListening(server);
  // Whatever keeps Next from starting early is met again, and reported, when the site comes.
  apply(() => start(compiler.firstSite).catch(() => {}));
  await applied;
}
