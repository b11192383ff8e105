import type { Page } from '@playwright/test';
import { StageDriver } from '../test/e2e/stage-driver';
import { withApp, type App } from '../test/support/app';
import type { Figure } from './support/figure';
import { median } from './support/timing';

const STARTS = 3;
const WARM_UP_MOVES = 15;
const MOVES = 60;
const PLAYBACK_MILLISECONDS = 3000;

interface Probe {
  /** Resolves, with the time, once the frame in which the paths next change has been painted. */
  nextPaths(): Promise<number>;
  /** The first paths on the screen, and the first that plotly has drawn. */
  firstPlot: Promise<number[]>;
  lastMove: number;
  pending?: Promise<number>;
}
declare const window: Window & { probe: Probe };

/** Runs in the page, before any of its own scripts. */
function installProbe(): void {
  const outline = (lines: string): string =>
    [...document.querySelectorAll(`.picture-paths :is(${lines})`)].map((line) => line.getAttribute('d')).join('');
  const nextPaths = (lines = '.js-line, .picture-sketch path'): Promise<number> =>
    new Promise((resolve) => {
      const before = outline(lines);
      const check = (): void => {
        if (outline(lines) === before) return void requestAnimationFrame(check);
        // A task that is queued in a frame's callback runs once that frame has been laid out and painted.
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now());
        channel.port2.postMessage(undefined);
      };
      requestAnimationFrame(check);
    });
  window.probe = { nextPaths, firstPlot: Promise.all([nextPaths(), nextPaths('.js-line')]), lastMove: 0 };
  window.addEventListener('pointermove', (event) => (window.probe.lastMove = event.timeStamp), { capture: true });
}

/** From asking for the page to the painted paths. A new server has a new address, of which nothing is cached. */
async function firstPlot(app: App): Promise<number[]> {
  await app.restart();
  return app.page.evaluate(() => window.probe.firstPlot);
}

/** Drags the cue ball a few pixels at a time, and times each move from the pointer's event to the painted paths. */
async function dragLatency(stage: StageDriver): Promise<number> {
  const { page } = stage;
  const box = (await stage.body('cue ball').boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  const times: number[] = [];
  for (let move = 0; move < WARM_UP_MOVES + MOVES; move++) {
    await page.evaluate(() => void (window.probe.pending = window.probe.nextPaths()));
    // Along the line of the shot, so that a break stays a break.
    await page.mouse.move(x - 5 - (move % 10), y);
    times.push(await page.evaluate(async () => (await window.probe.pending!) - window.probe.lastMove));
  }
  await page.mouse.up();
  await page.keyboard.press('ControlOrMeta+z');
  return median(times.slice(WARM_UP_MOVES));
}

/** Counts only the frames in which a ball has moved. */
async function playbackRate(page: Page): Promise<number> {
  await page.getByRole('group', { name: 'Playback' }).getByRole('button', { name: /^Play/ }).click();
  return page.evaluate(async (milliseconds) => {
    const places = (): string =>
      [...document.querySelectorAll('[data-body]')].map((body) => body.getAttribute('transform')).join();
    const start = await new Promise(requestAnimationFrame);
    let [frames, shown, now] = [0, places(), start];
    while (now - start < milliseconds) {
      now = await new Promise(requestAnimationFrame);
      if (places() !== shown) frames++;
      shown = places();
    }
    return (frames * 1000) / (now - start);
  }, PLAYBACK_MILLISECONDS);
}

async function measure(app: App): Promise<Figure[]> {
  await app.page.addInitScript(installProbe);
  const starts: number[][] = [];
  while (starts.length < STARTS) starts.push(await firstPlot(app));

  const stage = new StageDriver(app);
  await stage.openExample('Three-cushion opening shot');
  const threeBalls = await dragLatency(stage);
  await stage.openExample('Eight-ball break');
  const rack = await dragLatency(stage);
  const frameRate = await playbackRate(app.page);
  return [
    {
      name: 'first plot, with a new server and an empty cache',
      value: median(starts.map(([painted]) => painted)),
      unit: 'ms',
      target: { atMost: 1000 },
    },
    { name: 'the same until plotly has taken over', value: median(starts.map(([, plotted]) => plotted)), unit: 'ms' },
    { name: 'pointer move to painted paths, three balls', value: threeBalls, unit: 'ms', target: { atMost: 16 } },
    { name: 'pointer move to painted paths, break', value: rack, unit: 'ms', target: { atMost: 33 } },
    { name: 'playback of a break', value: frameRate, unit: 'frames/s', target: { atLeast: 50 } },
  ];
}

export default async function* (): AsyncGenerator<Figure> {
  yield* await withApp(measure);
}
