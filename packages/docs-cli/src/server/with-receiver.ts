import { statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createReceiver } from '@vitrine/docs-receiver';
import { createFileStore } from '@vitrine/docs-receiver/file-store';
import { logError, logStep } from '../terminal/log.js';
import { sendText } from './send.js';
import type { SiteRoute } from './site-handler.js';

const RECEIVER_PATH = '/_vitrine/receiver';

function toRequest(message: IncomingMessage): Request | undefined {
  const { method = 'GET', headers } = message;
  try {
    return new Request(`http://${headers.host}${RECEIVER_PATH}`, {
      method,
      headers: Object.entries(headers).map(([name, value]): [string, string] => [name, `${value}`]),
      ...(method === 'POST' && { body: message, duplex: 'half' }),
    } as RequestInit);
  } catch {
    return undefined;
  }
}

async function reply(message: IncomingMessage, response: ServerResponse, answer: Response) {
  // The rest of a refused body is left unread, so the connection can carry nothing more.
  if (!answer.ok && !message.complete) response.setHeader('connection', 'close');
  response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
}

/**
 * Adds the receiver to a site, and announces it with `Server-Timing`: the one header of a page that
 * its scripts can read. So the same files serve here and on a static host, which announces nothing.
 */
export function withReceiver(data: string, getBasePath: () => string, route: SiteRoute): SiteRoute {
  if (statSync(data, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`${data} is a file. Feedback is stored in a folder: name one with --data.`);
  }
  const senders = new WeakMap<Request, string | undefined>();
  const receive = createReceiver({
    store: createFileStore(data),
    getSender: (request) => senders.get(request),
    onError: logError,
  });

  return async (path, message, response) => {
    if (path !== RECEIVER_PATH) {
      const url = encodeURI(getBasePath()) + RECEIVER_PATH;
      response.setHeader('server-timing', `vitrine-receiver;desc="${url}"`);
      return route(path, message, response);
    }
    const request = toRequest(message);
    if (!request) return sendText(response, 400, 'This is not a valid request.');
    senders.set(request, message.socket.remoteAddress);
    await reply(message, response, await receive(request));
  };
}

export function logDataFolder(data: string): void {
  logStep(`Feedback and analytics go to ${data}. \`vitrine report\` shows them.`);
}
