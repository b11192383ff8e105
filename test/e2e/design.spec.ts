import { aimLine, directionOf, layoutOf } from '../../src/core/sports/billiards/aim';
import { distance } from '../../src/core/math/vector';
import { simulate } from '../../src/core/run/simulate';
import { expect, test } from './fixture';
import { StageDriver } from './stage-driver';

const RADIUS = 0.028575;
/** A pixel of the table at 1280 × 720 is 4 mm. */
const near = (x, y) => ({ x: expect.closeTo(x, 2), y: expect.closeTo(y, 2) });

async function start(app) {
  const stage = new StageDriver(app);
  await stage.ready();
  const ball = (id) => stage.scenario()?.balls.find((each) => each.id === id);
  return { stage, ball, cue: () => stage.scenario()?.cue };
}

test('balls are added, dragged, frozen, nudged, typed, mirrored and removed, and all of it is undone', async ({
  app,
  page,
}) => {
  const { stage, ball } = await start(app);
  await stage.choose('New', 'Empty table', 'Pool, 9 ft');
  await stage.choose('Add ball', 'The 5');
  await expect(stage.body('5')).toBeFocused();

  await stage.drag({ x: 0.635, y: 1.27 }, { x: -0.05, y: 1.8 });
  await expect.poll(() => ball('5')).toMatchObject({ x: RADIUS, y: expect.closeTo(1.8, 2) });
  await stage.drag({ x: 0.635, y: 0.635 }, { x: 0.05, y: 1.77 });
  await expect.poll(() => distance(ball('cue'), ball('5'))).toBeCloseTo(2 * RADIUS, 8);

  await stage.type('Position, across', '40,5');
  await stage.type('Diamonds, along', '2');
  await stage.body('cue ball').press('ArrowRight');
  await stage.body('cue ball').press('Shift+ArrowUp');
  await expect.poll(() => ball('cue')).toEqual({ id: 'cue', x: 0.395, y: 0.636 });

  await page.keyboard.press('m');
  await expect.poll(() => ball('cue').x).toBe(0.875);
  await stage.body('5').click();
  await page.keyboard.press('Delete');
  await expect(stage.body('5')).toHaveCount(0);

  const undo = page.getByRole('button', { name: 'Undo' });
  while (await undo.isEnabled()) await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => stage.scenario().balls).toEqual([{ id: 'cue', x: 0.635, y: 0.635 }]);
  await expect(page.getByText('Edited')).toHaveCount(0);
});

test('a shot is aimed in each way, and the paths follow the pointer while it is down', async ({ app, page }) => {
  const { stage, cue } = await start(app);
  const hit = () => aimLine(layoutOf(stage.scenario()), directionOf(stage.scenario())).hit;
  await page.getByRole('slider', { name: 'Tip' }).dblclick();

  await stage.hover({ x: 0.3, y: 1.3 });
  await page.mouse.down();
  const before = await stage.shownPaths();
  await stage.hover({ x: 0.485, y: 1.25 }, 3);
  await expect.poll(() => stage.shownPaths()).not.toEqual(before);
  const sketched = await stage.shownPaths();
  await page.mouse.up();
  await expect(page.locator('.picture-sketch')).toHaveCount(0);
  expect(await stage.shownPaths()).toEqual(sketched);
  await expect.poll(() => cue()?.phi).toBeCloseTo(225, 0);

  await stage.type('Speed', '2,05');
  await stage.type('Direction', '100,25');
  await stage.field('Direction').blur();
  for (const key of ['ArrowLeft', 'Shift+ArrowRight', 'Alt+ArrowLeft', 'ArrowUp']) await page.keyboard.press(key);
  await expect.poll(cue).toEqual({ phi: 99.36, V0: 2.1 });

  await stage.body('7').click();
  await page.getByRole('button', { name: 'Left foot corner' }).click();
  await expect
    .poll(() => simulate(stage.scenario()).events.find(({ type }) => type === 'ball_pocket')?.ids)
    .toEqual(['7', 'tl']);

  await stage.type('Hit fraction', '1/2');
  await expect(stage.field('Cut angle')).toHaveValue('30');
  await page.getByRole('radio', { name: 'Left', exact: true }).click();
  await stage.type('Cut angle', '45');
  await expect.poll(hit).toMatchObject({ ball: { id: '7' }, side: 'left', cut: expect.closeTo(45, 1) });
  await expect(page.locator('[data-aid=ghost], [data-aid=tangent], [data-cue]')).toHaveCount(3);

  await page.getByRole('button', { name: 'Diamond 6 of the left rail' }).click();
  await expect(page.getByLabel('Rail to aim at')).toHaveValue('left');
  await expect(stage.field('Diamond to aim at')).toHaveValue('6');
});

test('the tip pad, the fields and the arrows set the stroke and a starting motion', async ({ app, page }) => {
  const { stage, ball, cue } = await start(app);
  const pad = page.getByRole('slider', { name: 'Tip' });
  const { width } = await pad.boundingBox();
  await pad.click({ position: { x: width * 0.8, y: width * 0.5 } });
  await pad.press('Shift+ArrowDown');
  await expect(page.getByText('miscues beyond')).toBeVisible();
  await page.getByRole('radio', { name: 'in', exact: true }).click();
  await stage.type('Speed', '10');
  await stage.type('Elevation', '120');
  await expect(page.getByRole('alert')).toContainText('Elevation must be at most 90');
  await stage.type('Elevation', '12,5');
  await expect.poll(cue).toMatchObject({ V0: 4.4704, theta: 12.5, a: expect.closeTo(-0.6, 1), b: -0.1 });

  await stage.body('7').click();
  await page.keyboard.press('v');
  for (const [kind, to] of [
    ['velocity', { x: 0.52, y: 1.55 }],
    ['spin', { x: 0.52, y: 2.25 }],
  ] as const) {
    await page.locator(`[data-arrow=${kind}] .knob`).hover();
    await page.mouse.down();
    await stage.hover(to, 3);
    await page.mouse.up();
  }
  // Sent down the table with back spin: its top moves up the table.
  await expect.poll(() => ball('7').w?.[0]).toBeLessThan(-40);
  expect(ball('7').v).toEqual([expect.closeTo(0, 1), expect.closeTo(-2, 1), 0]);

  await page.getByLabel('Struck ball').selectOption('5');
  await expect.poll(() => cue().ball).toBe('5');
  await stage.body('3').click();
  await page.keyboard.press('Delete');
  await expect.poll(() => Object.keys(stage.scenario().goal)).toEqual(['leave']);
});

test('labels, arrows and zones are drawn, moved and removed, and their text stays text', async ({ app, page }) => {
  const { stage } = await start(app);
  const drawings = () => stage.scenario()?.drawings;
  await page.getByRole('button', { name: 'Draw', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Draw an arrow' }).click();
  await stage.drag({ x: 0.2, y: 0.3 }, { x: 0.4, y: 0.8 });
  await page.keyboard.press('z');
  await stage.drag({ x: 0.3, y: 1.3 }, { x: 0.3, y: 1.5 });
  await expect(page.getByRole('button', { name: 'Target zone', exact: true })).toBeFocused();
  await stage.drag({ x: 0.3, y: 1.3 }, { x: 0.4, y: 1.3 });

  await page.keyboard.press('l');
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('Enter');
  await page.getByRole('textbox', { name: 'Text' }).fill('<b>Aim</b> here');
  await page.keyboard.press('Enter');
  await expect(page.locator('.drawing-label')).toHaveText('<b>Aim</b> here');
  await expect.poll(drawings).toEqual([
    { kind: 'arrow', from: near(0.2, 0.3), to: near(0.4, 0.8) },
    { kind: 'zone', ...near(0.4, 1.3), radius: expect.closeTo(0.2, 2) },
    { kind: 'label', x: expect.closeTo(0.635, 1), y: expect.closeTo(1.37, 2), text: '<b>Aim</b> here' },
  ]);

  await stage.click({ x: 0.3, y: 0.55 });
  await page.keyboard.press('Delete');
  await expect.poll(() => drawings().map(({ kind }) => kind)).toEqual(['zone', 'label']);
});

test('the picture zooms, pans and turns, colours and hides paths, and tells of events and jumps', async ({
  app,
  page,
}) => {
  const { stage, ball } = await start(app);
  const legend = page.getByRole('list', { name: 'Legend' }).getByRole('listitem');
  await expect(legend).toHaveText(['Sliding', 'Rolling']);
  await stage.choose('Show or hide', 'Colour paths', 'By ball or stone');
  await expect(legend).toHaveText(['cue ball', 'the 3', 'Sliding', 'Rolling']);
  await stage.body('3').click();
  await page.keyboard.press('h');
  await expect(legend).toHaveText([/cue ball/i, 'Sliding', 'Rolling']);
  await expect(page.locator('[data-body="3"]')).toHaveCount(0);

  await stage.hover({ x: 0.9, y: 2 });
  await expect(page.getByRole('tooltip')).toContainText('Cue ball hits the 3');
  await stage.click({ x: 0.9, y: 2 });
  await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('cut');

  const [seven, corner] = [
    { x: 0.52, y: 1.95 },
    { x: 0.4, y: 1.8 },
  ];
  const span = async () => distance(await stage.screenPoint(seven), await stage.screenPoint(corner));
  const [fitted, anchor] = [await span(), await stage.screenPoint(seven)];
  await stage.hover(seven);
  await page.mouse.wheel(0, -400);
  await expect.poll(span).toBeGreaterThan(1.8 * fitted);
  expect(distance(await stage.screenPoint(seven), anchor)).toBeLessThan(2);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(anchor.x - 100, anchor.y, { steps: 2 });
  await page.mouse.up({ button: 'right' });
  await expect.poll(async () => anchor.x - (await stage.screenPoint(seven)).x).toBeGreaterThan(97);

  await page.keyboard.press('0');
  await page.keyboard.press('r');
  await expect.poll(async () => (await stage.screenPoint({ x: 0, y: 2.54 })).y).toBeLessThan(150);
  await stage.drag(seven, corner);
  await expect.poll(() => ball('7') && distance(ball('7'), corner)).toBeLessThan(0.015);

  await page.keyboard.press('ControlOrMeta+z');
  await stage.openExample('Jump shot');
  await expect(page.getByText(/^\d\.\d cm high$/)).toBeVisible();
});
