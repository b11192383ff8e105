import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILT_RENDERER = '../renderer/';

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Plotly and Monaco both write style elements.
  "style-src 'self' 'unsafe-inline'",
  "worker-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const GUARDS = {
  'Content-Security-Policy': CONTENT_POLICY,
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

const MEDIA_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.ttf', 'font/ttf'],
  ['.woff2', 'font/woff2'],
]);

/** The build makes only plain names, so nothing is decoded and no name can lead out of the folder. */
const PLAIN_PATH = /^([\w-][\w.-]*\/)*[\w-][\w.-]*$/;

/** Not a `Response`, whose first use in Node loads an HTTP client and holds the page up. */
export interface PageAnswer {
  status: number;
  headers: Record<string, string>;
  body: Buffer<ArrayBuffer>;
}

export const refusal = (status: number, text: string): PageAnswer => ({
  status,
  headers: { ...GUARDS, 'Content-Type': 'text/plain; charset=utf-8' },
  body: Buffer.from(text),
});

/** Serves the built renderer under the address `base`, for both hosts. */
export function pageServer(
  base: string,
  folder: string = fileURLToPath(new URL(BUILT_RENDERER, import.meta.url)),
): (request: Pick<Request, 'method' | 'url'>) => Promise<PageAnswer> {
  return async ({ method, url }) => {
    if (method !== 'GET' && method !== 'HEAD') return refusal(405, 'Files can only be read.');
    const path = url.startsWith(base) ? url.slice(base.length).replace(/[?#].*/s, '') || 'index.html' : '';
    const type = MEDIA_TYPES.get(extname(path));
    const content = type && PLAIN_PATH.test(path) && (await readFile(join(folder, path)).catch(() => undefined));
    if (!content) return refusal(404, 'There is no such file.');
    // Assets carry a hash of their content in their names.
    const caching = path.startsWith('assets/') ? 'private, max-age=31536000, immutable' : 'no-store';
    return { status: 200, headers: { ...GUARDS, 'Content-Type': type, 'Cache-Control': caching }, body: content };
  };
}
