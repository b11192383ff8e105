import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, type ClientOptions } from 'ws';
import { createClient } from '../../../src/ipc/client';
import { startBrowserHost } from '../../../src/main/browser/server';
import { pageServer } from '../../../src/main/page';
import { scratchFolder } from '../../support/scratch';
import { testService } from '../../support/service';

async function start() {
  const { service } = testService();
  const host = await startBrowserHost(service, 0);
  onTestFinished(host.close);
  return { service, home: new URL(host.url) };
}

async function status(home: URL, path: string, headers: OutgoingHttpHeaders = {}) {
  const [response] = (await once(request(home, { path, headers }).end(), 'response')) as [IncomingMessage];
  return response.resume().statusCode;
}

async function openSocket(url: string, options: ClientOptions) {
  const socket = new WebSocket(url.replace('http', 'ws'), options);
  await once(socket, 'open');
  return socket;
}

test('each start has a secret of its own, on loopback', async () => {
  const [first, second] = [await start(), await start()];
  expect(first.home.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{48}\/$/);
  expect(first.home.pathname).not.toBe(second.home.pathname);
  await expect(startBrowserHost(first.service, Number(first.home.port))).rejects.toThrow(/^Port \d+ is in use/);
});

test('a request needs the secret, our Host and no foreign Origin', async () => {
  const { home } = await start();
  const path = `${home.pathname}missing.js`;
  expect(await status(home, path)).toBe(404);
  expect(await status(home, path, { origin: home.origin })).toBe(404);
  for (const wrong of ['/', '/index.html', `/${'0'.repeat(48)}/`, home.pathname.slice(0, -2)])
    expect(await status(home, wrong)).toBe(403);
  for (const headers of [{ host: `other.test:${home.port}` }, { origin: 'http://other.test' }, { origin: 'null' }]) {
    expect(await status(home, path, headers)).toBe(403);
  }
});

test('only our own page reaches the service', async () => {
  const { home } = await start();
  const calls = `${home.href}calls`;
  const refused: [string, ClientOptions][] = [
    [calls, {}],
    [calls, { origin: 'http://127.0.0.1:1' }],
    [calls, { origin: home.origin, headers: { host: 'other.test' } }],
    [`${home.origin}/calls`, { origin: home.origin }],
  ];
  for (const [url, options] of refused) await expect(openSocket(url, options)).rejects.toThrow('403');

  const socket = await openSocket(calls, { origin: home.origin });
  const { call } = createClient({
    send: (bytes) => socket.send(bytes),
    listen: (hear) => void socket.on('message', hear),
  });
  socket.send('not a request');
  expect(await call('host.recentFiles')).toEqual([]);
});

test('the page server gives the files of its folder and no others', async () => {
  const outer = scratchFolder();
  mkdirSync(join(outer, 'page/assets'), { recursive: true });
  for (const path of ['private.json', 'page/index.html', 'page/assets/a-1.js']) writeFileSync(join(outer, path), path);
  const serve = pageServer('app://x/', join(outer, 'page'));
  const get = (path: string, method = 'GET') => serve({ method, url: `app://x/${path}` });

  expect((await get('?query')).body.toString()).toBe('page/index.html');
  expect((await get('assets/a-1.js')).headers['Content-Type']).toBe('text/javascript; charset=utf-8');
  expect((await get('', 'POST')).status).toBe(405);
  for (const path of [
    '../private.json',
    '..\\private.json',
    '%2e%2e/private.json',
    'assets/../../private.json',
    'assets',
  ]) {
    expect((await get(path)).status).toBe(404);
  }
});
