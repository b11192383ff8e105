// npm run check-install [tarball|git]: installs the package outside the checkout, under the Node that runs this, and
// uses it. The git route installs what is committed.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { ROOT } from './project.js';
import { main, node, npm, run } from './run.js';
import { ensurePackages } from './setup.js';

const SHOT = {
  version: 1,
  name: 'Installed',
  table: 'pool-9ft',
  balls: [{ id: 'cue', x: 0.6, y: 0.8 }],
  cue: { V0: 2, phi: 76 },
};

const CONSUMER = `
import { parseScenario, simulate, type EventType, type Run } from 'shotbench';
const run: Run = simulate(parseScenario(${JSON.stringify(SHOT)}));
// @ts-expect-error: were the types missing, this would pass.
export const wrong: string = run.duration;
export const ofEachSport: EventType[] = ['ball_ball', 'hog_line'];
console.log(run.status);
`;

/** Each gives what to ask npm for. */
const ROUTES = {
  async tarball(folder) {
    await npm(['pack', '--pack-destination', folder], { quiet: true });
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz')),
    );
  },
  async git() {
    const commit = await run('git', ['rev-parse', 'HEAD'], { quiet: true });
    return `git+${pathToFileURL(resolve(ROOT))}#${commit.trim()}`;
  },
};

async function checkCommands(options) {
  const shotbench = (...args) => npm(['exec', '--no', '--silent', '--', 'shotbench', ...args], options);
  writeFileSync(join(options.cwd, 'shot.json'), JSON.stringify(SHOT));
  assert.equal(JSON.parse(await shotbench('simulate', 'shot.json', '--json')).status, 'rest');
  assert.equal(JSON.parse(await shotbench('batch', 'shot.json', '--summary')).status, 'rest');
  await shotbench('library', 'add', 'shot.json');
  assert.equal(JSON.parse(await shotbench('library', 'list', '--json'))[0].name, SHOT.name);
}

async function checkImport(options) {
  writeFileSync(join(options.cwd, 'consumer.mts'), CONSUMER);
  const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
  await node([tsc, '--strict', '--module', 'nodenext', '--target', 'es2023', 'consumer.mts'], options);
  assert.equal((await node(['consumer.mjs'], options)).trim(), 'rest');
}

/** With no Electron to be found, the bare command must go on in the browser and draw its first shot there. */
async function checkWorkbench({ cwd, env }) {
  const [{ chromium }, { launchOptions }] = await Promise.all([import('@playwright/test'), import('./chromium.js')]);
  const child = spawn(process.execPath, [join(cwd, 'node_modules', 'shotbench', 'bin', 'shotbench.js')], {
    env: { ...process.env, ...env, SHOTBENCH_ELECTRON: join(cwd, 'no-electron'), BROWSER: 'none' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  let browser;
  try {
    const [url] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
    browser = await chromium.launch(launchOptions());
    const page = await browser.newPage();
    await page.goto(url);
    await page.locator('.js-plotly-plot .js-line').first().waitFor({ state: 'attached' });
    await page.getByText(SHOT.name).first().waitFor();
  } finally {
    await browser?.close();
    child.kill();
    await ended;
  }
}

function megabytesIn(folder) {
  const files = readdirSync(folder, { recursive: true }).map((path) => lstatSync(join(folder, path)));
  return Math.round(files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) / 1e6);
}

async function check(route) {
  assert.ok(Object.hasOwn(ROUTES, route), `The routes are ${Object.keys(ROUTES).join(' and ')}.`);
  const folder = mkdtempSync(join(tmpdir(), 'shotbench-install-'));
  const options = { cwd: join(folder, 'project'), env: { SHOTBENCH_DATA: join(folder, 'data') }, quiet: true };
  try {
    mkdirSync(options.cwd);
    writeFileSync(join(options.cwd, 'package.json'), '{ "private": true }');
    await npm(['install', '--prefix', options.cwd, '--no-audit', '--no-fund', await ROUTES[route](folder)], options);
    await checkCommands(options);
    await checkImport(options);
    await checkWorkbench(options);
    console.log(`${route}, Node ${process.version}: the commands, the library, the import and the workbench work`);
    console.log(`The install takes ${megabytesIn(join(options.cwd, 'node_modules'))} MB.`);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

await main(async () => {
  await ensurePackages();
  for (const route of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROUTES)) await check(route);
});
