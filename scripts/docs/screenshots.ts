// Takes the manual's pictures by following its guides in the built workbench: npx tsx scripts/docs/screenshots.ts [GUIDE…]
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Download, Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { StageDriver } from '../../test/e2e/stage-driver';
import { withApp, type App } from '../../test/support/app';
import { tableView } from '../photo/views';

const IN_THE_LIBRARY = ['Bank to the side', 'Massé', 'Jump shot', 'Three-cushion opening shot', 'Black off its spot'];

/** By file name. They are written at the end, since Help holds them, and a new one would have the window built again. */
const taken = new Map<string, Buffer>();

/** With a palette, since the pictures ship twice: in the docs and in Help. */
async function capture(page: Page, name: string): Promise<void> {
  const small = sharp(await page.screenshot()).png({ palette: true, dither: 0.5, effort: 10 });
  taken.set(`${name}.png`, await small.toBuffer());
}

class Reader extends StageDriver {
  readonly options = this.page.getByRole('list', { name: 'Options' }).getByRole('listitem');

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true }).first();
  }

  async mode(name: string): Promise<void> {
    await this.page.getByRole('radio', { name, exact: true }).click();
  }

  async save(name: string): Promise<void> {
    await this.button('Save').click();
    await this.page.getByRole('listbox', { name: 'Shots' }).getByText(name).waitFor();
  }

  async advise(): Promise<void> {
    await this.button('What should I play?').click();
    await this.button('Think longer').click();
    await this.button('Stop').waitFor();
    await this.button('Think longer').waitFor();
  }

  async download(...items: string[]): Promise<Download> {
    const arriving = this.page.waitForEvent('download');
    await this.choose('Export', ...items);
    if (items.at(-1)!.includes('GIF')) {
      await this.page.getByRole('dialog').getByLabel('Speed').selectOption('2');
      await this.page.getByRole('dialog').getByRole('button', { name: 'Export' }).click();
    }
    return arriving;
  }

  async picture(name: string, pointedAt?: Locator): Promise<void> {
    await (pointedAt ? pointedAt.hover() : this.page.mouse.move(0, 0));
    await this.page.locator('.toast').first().waitFor({ state: 'detached' });
    // Odds and heatmaps sharpen for a moment, and nothing on the page says when they are done.
    await this.page.waitForTimeout(3000);
    await capture(this.page, name);
  }
}

const GUIDES: Record<string, (reader: Reader, app: App) => Promise<void>> = {
  async start(reader) {
    await reader.openExample('Double takeout', 'Curling');
    await reader.save('Double takeout');
    for (const name of [...IN_THE_LIBRARY, 'Cut to the corner']) {
      await reader.openExample(name);
      await reader.save(name);
    }
    await reader.picture('workbench');

    await reader.page.emulateMedia({ colorScheme: 'dark' });
    await reader.openExample('Nine-ball break');
    await reader.save('Nine-ball break');
    await reader.choose('Show or hide', 'Colour paths', 'By ball or stone');
    await reader.picture('workbench-dark');
  },

  async player(reader) {
    const { page } = reader;
    await reader.type('Shot name', 'A run-out in nine-ball');
    await reader.advise();
    await reader.picture('advice', reader.options.first());
    await reader.button(/^Take the plan/).click();
    const gif = await reader.download('Export the sequence', 'Animation (GIF)…');
    taken.set('run-out.gif', readFileSync(await gif.path()));

    const view = { height: 1.9, bearing: 75, size: { width: 1440, height: 810 }, clutter: false };
    const { jpeg } = await tableView(1, 'pool-9ft', view);
    const chooser = page.waitForEvent('filechooser');
    await reader.choose('Menu', 'File', 'Layout from a photo…');
    await (await chooser).setFiles({ name: 'Club night.jpg', mimeType: 'image/jpeg', buffer: jpeg });
    await page.getByText(/^\d+ balls/).waitFor();
    await reader.picture('photo');
  },

  async instructor(reader, app) {
    const { page } = reader;
    const [ball, pocket] = [
      { x: 1, y: 2.1 },
      { x: 1.29, y: 2.56 },
    ];
    await reader.choose('New', 'Empty table', 'Pool, 9 ft');
    await reader.choose('Add ball', 'The 5');
    await reader.drag({ x: 0.635, y: 1.27 }, ball);
    await reader.drag({ x: 0.635, y: 0.635 }, { x: 0.85, y: 1.65 });
    await reader.click(ball);
    await reader.click(pocket);
    await reader.button(/^Add a placement to the drill/).click();
    await reader.click({ x: 0.9, y: 1.2 });
    await reader.button('Add a placement').click();
    await reader.click({ x: 0.95, y: 0.7 });
    await reader.button('Set a goal, for odds').click();
    await reader.choose('Add to the goal', 'Pot a ball in a pocket…');
    await reader.click(ball);
    await reader.click(pocket);
    await reader.mode('Design');
    await reader.type('Shot name', 'Longer and longer cuts');
    await reader.field('Notes').fill('The same stroke from each place. Only the aim changes.');
    await reader.save('Longer and longer cuts');
    await reader.picture('drill');

    await reader.button(/^Placement 1,/).click();
    await reader.button('3D').click();
    await page.getByText('Drag sideways to aim').waitFor();
    await reader.picture('behind-the-cue');

    const file = join(app.dataFolder, 'sheet.html');
    await (await reader.download('Export this shot', 'Drill sheet (HTML, to print)…')).saveAs(file);
    const sheet = await page
      .context()
      .browser()!
      .newPage({ viewport: { width: 780, height: 860 } });
    await sheet.goto(pathToFileURL(file).href);
    await capture(sheet, 'drill-sheet');
  },

  async skip(reader) {
    const { page } = reader;
    await reader.choose('New', 'Curling', 'Game, from the first stone');
    await reader.type('Red’s points', '4');
    await reader.type('Yellow’s points', '5');
    await page.getByRole('group', { name: 'Game' }).getByRole('button', { name: 'Game' }).click();
    await reader.type('End', '7');
    await reader.type('Stone', '16');
    await page.getByRole('combobox', { name: 'Hammer' }).selectOption('Red');
    for (const [team, x, y] of [
      ['red', -1.1, 0.2],
      ['yellow', 0.3, -0.4],
      ['yellow', -0.5, -3.4],
    ] as const) {
      await reader.button(`Add a ${team} stone`).click();
      await reader.click({ x, y });
    }
    await reader.save('Curling game');
    await reader.advise();
    await reader.picture('call', reader.options.first());

    await reader.choose('New', 'Curling games to review', 'World championship 2022: two with the last stone to win');
    await page.getByRole('group', { name: 'Turning points' }).getByRole('button').last().click();
    await reader.picture('game-review');
  },

  async researcher(reader) {
    await reader.button('Hide these links').click();
    await reader.mode('Library');
    await reader.button('Start with the examples').click();
    await reader.page.getByRole('table', { name: 'Shots' }).waitFor();
    await reader.page.getByRole('tab', { name: 'Study' }).click();
    await reader.button('Run the study').click();
    await reader.page.getByRole('list', { name: 'Changed most' }).waitFor();
    await reader.picture('study');
  },
};

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(GUIDES)) {
  if (!Object.hasOwn(GUIDES, name)) throw new Error(`The guides are ${Object.keys(GUIDES).join(', ')}.`);
  await withApp(async (app) => {
    app.page.setDefaultTimeout(90_000);
    const reader = new Reader(app);
    await reader.ready();
    await GUIDES[name](reader, app);
  });
}
for (const [file, bytes] of taken) writeFileSync(new URL(`../../docs/images/${file}`, import.meta.url), bytes);
