import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Point } from '../../src/core/math/vector';
import { parseScenario } from '../../src/core/scenario/parse';
import type { Draft } from '../../src/ipc/calls/workspace';
import type { App } from '../support/app';

/** A user's hands on the table, with places given in the scenario's metres. */
export class StageDriver {
  readonly page: Page;

  /** `view` 1 is the strip beside a close view. */
  constructor(
    private readonly app: App,
    private readonly view = 0,
  ) {
    this.page = app.page;
  }

  get paths() {
    return this.page.locator('.picture-paths .js-line');
  }

  /** Each line on the screen, be it plotly's or of the sketch that stands in for it, with its look and its ends. */
  shownPaths() {
    return this.page.locator('.picture-paths :is(.js-line, .picture-sketch path)').evaluateAll((paths) =>
      paths.flatMap((path) => {
        const { visibility, stroke, strokeWidth, strokeDasharray } = getComputedStyle(path);
        const lines = visibility === 'visible' ? path.getAttribute('d')!.split('M').slice(1) : [];
        return lines.map((line) => [stroke, strokeWidth, strokeDasharray, line.replace(/L.*L/, 'L')].join(' '));
      }),
    );
  }

  async ready() {
    await this.paths.first().waitFor({ state: 'attached' });
  }

  /** Opens a button's menu and follows it through its submenus. */
  async choose(button: string, ...items: string[]) {
    await this.page.getByRole('button', { name: button, exact: true }).click();
    for (const name of items) {
      const item = this.page
        .getByRole('menuitem', { name, exact: true })
        .or(this.page.getByRole('menuitemcheckbox', { name, exact: true }));
      await item.last().click();
    }
    await this.page.getByRole('menu').first().waitFor({ state: 'detached' });
  }

  async openExample(name: string, sport = 'Billiards') {
    await this.choose('New', `${sport} examples`, name);
    await this.page.waitForFunction((title) => document.title.startsWith(title), name);
    await this.ready();
  }

  /** In the page's pixels. */
  screenPoint(place: Point): Promise<Point> {
    return this.page
      .locator('.picture-front')
      .nth(this.view)
      .evaluate((svg, { x, y }) => {
        const inPicture = new DOMPoint(x, y).matrixTransform(
          new DOMMatrix(svg.dataset.transform!.replaceAll(' ', ',')),
        );
        const { left, top } = svg.getBoundingClientRect();
        return { x: left + inPicture.x, y: top + inPicture.y };
      }, place);
  }

  async hover(place: Point, steps = 1) {
    const { x, y } = await this.screenPoint(place);
    await this.page.mouse.move(x, y, { steps });
  }

  async click(place: Point) {
    const { x, y } = await this.screenPoint(place);
    await this.page.mouse.click(x, y);
  }

  async drag(from: Point, to: Point) {
    await this.hover(from);
    await this.page.mouse.down();
    await this.hover(to, 4);
    await this.page.mouse.up();
  }

  body(name: string) {
    return this.page.locator('.picture-front').getByRole('button', { name: new RegExp(`^(the )?${name}$`, 'i') });
  }

  field(label: string) {
    return this.page.getByRole('textbox', { name: label, exact: true });
  }

  async type(label: string, text: string) {
    await this.field(label).fill(text);
    await this.field(label).press('Enter');
  }

  /** What would survive a crash at this moment. It follows an edit by a quarter of a second, so poll it. */
  draft(): Draft | undefined {
    const folder = join(this.app.dataFolder, 'drafts');
    const name = readdirSync(folder).find((file) => file.endsWith('.json'));
    return name && JSON.parse(readFileSync(join(folder, name), 'utf8'));
  }

  /** The scenario of `draft`. */
  scenario() {
    const draft = this.draft();
    return draft && parseScenario(draft.validText ?? draft.text);
  }
}
