import { readFileSync } from 'node:fs';
import { expect, test } from './fixture';

test('a newcomer goes from the examples to a chart, a study, a pair and a found stroke', async ({ page }) => {
  const button = (name: string) => page.getByRole('button', { name });
  const shelf = page.getByRole('tree', { name: 'Examples' });
  await expect(shelf.getByRole('treeitem').first().locator('img')).toBeVisible();
  await expect(shelf.getByRole('group', { name: 'Curling' })).toContainText('Hit and roll');

  await page.getByRole('radio', { name: 'Library' }).click();
  await button('Start with the examples').click();
  const rows = page.getByRole('table', { name: 'Shots' }).locator('tbody tr');
  await button('Speed / Weight').click();
  await expect(rows.first()).toContainText('break');
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByText('Edited')).toBeHidden();
  const all = await rows.count();

  const plot = page.getByRole('img', { name: /^Histogram/ }).locator('.nsewdrag');
  const box = (await plot.boundingBox())!;
  await page.mouse.move(box.x + 5, box.y + 40);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 4, box.y + 50, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => rows.count()).toBeLessThan(all);

  for (const [what, format, content] of [
    ['table', 'CSV', 'id,uid,name,verdict,goal'],
    ['chart', 'SVG', 'Distance to rest, cm'],
    ['heatmap', 'PNG', 'IHDR'],
  ]) {
    await button(`Download the ${what}`).click();
    const download = page.waitForEvent('download');
    await page.getByRole('menuitem', { name: format }).click();
    expect(readFileSync(await (await download).path(), 'utf8')).toContain(content);
  }
  await button('brushed').click();
  await expect(rows).toHaveCount(all);

  await page.getByRole('tab', { name: 'Study' }).click();
  await page.getByRole('combobox', { name: 'Odds' }).selectOption('none');
  await button('Run the study').click();
  await expect(page.getByText(/^On a faster cloth \d+ of \d+ shots/)).toBeVisible();
  await page.getByRole('list', { name: 'Changed most' }).getByRole('button').first().click();
  await expect(page.getByRole('radio', { name: 'Compare' })).toBeChecked();
  await expect(page.getByText('(Cloth: Faster)').first()).toBeVisible();

  await page.getByRole('radio', { name: 'Design' }).click();
  await button('Mirror').click();
  await button('Have I seen this before?').click();
  const found = page.getByRole('list', { name: 'Similar shots' }).getByRole('listitem');
  await expect(found.first()).toContainText('The same layout, mirrored');
  await found.nth(1).getByRole('button', { name: 'Play it here' }).click();
  await expect(page.getByText('Goal missed')).toBeVisible();
  await button('Have I seen this before?').click();
  await found.first().getByRole('button', { name: 'Play it here' }).click();
  await expect(page.getByText('Goal met')).toBeVisible();
});
