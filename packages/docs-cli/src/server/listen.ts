import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';

function explain(error: NodeJS.ErrnoException, port: number, host: string) {
  const another = `choose another with --port ${port + 1}, or PORT=${port + 1}.`;
  if (error.code === 'EADDRINUSE') return `Port ${port} is in use. Stop what has it, or ${another}`;
  if (error.code === 'EACCES')
    return `Port ${port} needs more rights than this user has: ${another}`;
  return `Cannot listen on ${host} (${error.code}). --host takes an address of this computer.`;
}

export async function listen(
  handler: RequestListener,
  { port, host }: { port: number; host: string },
): Promise<{ server: Server; origin: string }> {
  const server = createServer(handler).listen(port, host);
  await once(server, 'listening').catch((error) => {
    throw new Error(explain(error, port, host));
  });
  const local = ['127.0.0.1', '0.0.0.0', '::'].includes(host);
  const name = local ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  return { server, origin: `http://${name}:${(server.address() as AddressInfo).port}` };
}
