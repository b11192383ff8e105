import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import { InputError } from '../../core/model/input-error';
import { MAX_REQUEST_BYTES, SOCKET_PATH } from '../../ipc/messages';
import { pageServer, refusal } from '../page';
import type { Service } from '../service';

const LOOPBACK = '127.0.0.1';

export interface BrowserHost {
  /** Whoever has it has the user's libraries: its path is the secret. */
  url: string;
  close(): Promise<void>;
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    const cause = code === 'EACCES' ? 'not open to this user' : 'in use';
    throw new InputError(`Port ${port} is ${cause}; choose another, or 0 for any free one`);
  }
  return (server.address() as AddressInfo).port;
}

/**
 * The Host check stops a site whose name was pointed at this machine, and the Origin check any other page. The secret
 * is in the path and not in a cookie, since a browser would send the cookie to every other port as well.
 */
function isTrusted({ url = '', headers }: IncomingMessage, home: URL): boolean {
  const secret = Buffer.from(home.pathname);
  const given = Buffer.from(url).subarray(0, secret.length);
  return (
    headers.host === home.host &&
    (headers.origin === undefined || headers.origin === home.origin) &&
    given.length === secret.length &&
    timingSafeEqual(given, secret)
  );
}

function attach(socket: WebSocket, service: Service): void {
  const connection = service.connect((message) => socket.send(message));
  socket.on('message', (message) => connection.receive(message));
  socket.on('error', (error) => service.context.log('A connection to the page failed', error));
  socket.on('close', () => void connection.close());
}

/** The renderer over HTTP and the service over a WebSocket, for this machine alone. */
export async function startBrowserHost(service: Service, port: number): Promise<BrowserHost> {
  const server = createServer();
  const home = new URL(`http://${LOOPBACK}:${await listen(server, port)}/${randomBytes(24).toString('hex')}/`);
  const servePage = pageServer(home.href);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_REQUEST_BYTES });

  server.on('request', async (request, response) => {
    const { status, headers, body } = isTrusted(request, home)
      ? await servePage({ method: request.method ?? '', url: home.origin + request.url })
      : refusal(403, 'Open the whole address that Shotbench printed when it started.');
    response.writeHead(status, { ...headers, 'content-length': body.length }).end(body);
  });

  server.on('upgrade', (request, stream, head) => {
    const fromOurPage = isTrusted(request, home) && request.headers.origin === home.origin;
    if (fromOurPage && request.url === home.pathname + SOCKET_PATH) {
      sockets.handleUpgrade(request, stream, head, (socket) => attach(socket, service));
    } else {
      stream.on('error', () => stream.destroy());
      stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
    }
  });

  return {
    url: home.href,
    async close(): Promise<void> {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
