/** Playing the pack `breach` by typing and pointing. */
import { expect } from '@playwright/test';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { test } from './fixtures.js';

const mission = { files: { 'pack.yaml': 'extends: breach\n' }, opensOn: 'Teams' };
const region = (page, name) => page.getByRole('region', { name });

async function order(page, text) {
  const input = page.getByRole('textbox', { name: 'Your order' });
  await input.fill(text);
  await input.press('Enter');
  await expect(input).toHaveValue('');
}

/** Where points of the level are on the screen, found by pointing at two spots of open ground. */
async function survey(page, world) {
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  const [left, top, apart] = [x + width * 0.85, y + height * 0.3, 60];
  const spots = [];
  for (const right of [0, apart]) {
    await page.mouse.click(left + right, top);
    await order(page, 'Alpha, move there');
    spots.push((await world.ask('squad')).order.answers[0].target.at);
  }
  await order(page, 'Alpha, cancel');
  const scale = apart / (spots[1][0] - spots[0][0]);
  return ([east, , south]) => [left + (east - spots[0][0]) * scale, top + (south - spots[0][2]) * scale];
}

test('plays a mission with the suggested orders', async ({ page, open }) => {
  const world = await open(mission);
  await world.post('pace', { paused: true, scale: 1 });
  const suggest = (name) => region(page, 'Orders to try').getByRole('button', { name }).click();
  const runUntil = (said) =>
    expect(async () => {
      await world.post('step', { ticks: 180 });
      await expect(page.getByRole('log')).toContainText(said, { timeout: 500 });
    }).toPass({ intervals: [0], timeout: 60_000 });
  const [understood, alpha] = [region(page, 'Understood'), page.getByRole('group', { name: 'Alpha' })];

  await suggest('take the shot');
  await expect(understood).toContainText(/by the grammar.*charlie.*take the shot.*✓ Varga → sniper/);
  await world.post('step', { ticks: 600 });
  await suggest('around the back');
  await expect(understood).toContainText(/breach and clear.*on your signal.*✓ Bravo → front door/);
  await expect(alpha).toContainText(/go around back.*breach and clear → Kitchen/);
  await runUntil('Alpha stacked');

  await alpha.getByRole('button', { name: 'Novak' }).click();
  await page.getByText(/urges do not apply/).click();
  await expect(page.getByRole('group', { name: 'Why Novak does that' })).toContainText('5fresh order');
  await suggest('Go!');
  await runUntil(/Commander Go!.*Alpha.*going in/);
});

test('takes what is pointed at for "that door", and shoots', async ({ page, open }) => {
  const world = await open(mission);
  await world.post('pace', { paused: true, scale: 1 });
  const onScreen = await survey(page, world);
  const { doors } = await world.ask('ways');
  const door = (wanted) => onScreen(doors.find(({ name }) => name === wanted).position);
  const understood = region(page, 'Understood');

  // The player can see neither of them, and they are nearly in line.
  await page.mouse.click(...door('back door'));
  await page.mouse.move(...door('living room door'));
  await expect(page.getByText('Pointing at living room door')).toBeVisible();
  await order(page, 'Alpha, stack up on that door');
  await expect(understood).toContainText('✓ Alpha → living room door');
  await understood.hover();
  await expect(page.getByText('Pointing at back door')).toBeVisible();
  await order(page, 'Bravo, stack up on that door');
  await expect(understood).toContainText('✓ Bravo → back door');

  const { fighters } = await world.ask('squad');
  await page.getByLabel('Storey').selectOption('1');
  await page.mouse.click(...onScreen([4, 3, -0.5]));
  await order(page, 'Bravo, clear that room');
  await expect(understood).toContainText('✓ Bravo → Office');
  await page.mouse.click(...onScreen(fighters.find(({ name }) => name === 'Sniper').position));
  await page.getByRole('button', { name: 'Shoot' }).click();
  await expect(page.getByText(/^You hit/)).toBeVisible();
  expect((await world.ask('squad/shots/0')).shots).toMatchObject([{ by: 'Commander', aimed_at: 'Sniper' }]);
});

test('shows a refusal, asks about a guess, and keeps words as text', async ({ page, open }) => {
  const world = await open(mission);
  const understood = region(page, 'Understood');
  await order(page, 'Alpha, move to the lighthouse');
  await expect(understood).toContainText('✗ Alpha refused: they cannot tell where');
  await order(page, 'Nice <b>weather</b> today');
  await expect(understood).toContainText(/<b>weather<\/b>.*orders nothing/);
  await expect(page.getByRole('log')).toContainText('<b>weather</b>');

  const guess = () =>
    world.post('command', { command: 'order', guess: [{ team: 'bravo', intent: 'hold_fire' }] });
  await guess();
  await understood.getByRole('button', { name: 'No' }).click();
  await expect(understood).toContainText(/“no”.*orders nothing/);
  await guess();
  await understood.getByRole('button', { name: 'Yes' }).click();
  await expect(page.getByRole('group', { name: 'Bravo' })).toContainText('holding fire');
});

test('with a model, dictates the order', async ({ page, open }) => {
  test.slow();
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
  const world = await open({
    ...mission,
    args: ['--models', join(cache, 'kith/test-models/smollm2-135m/model.gguf')],
  });
  await expect(async () => {
    await order(page, 'Bravo, hold fire');
    expect((await world.ask('models/orders')).orders).not.toEqual([]);
  }).toPass();
  await expect(region(page, 'Understood')).toContainText(/hold fire.*✓ Bravo/);
});

test('has no Squad tab until the world has a fighter', async ({ page, open }) => {
  const world = await open({ files: { 'pack.yaml': 'extends: [town, squad]\n' } });
  await expect(page.getByRole('tab', { name: 'Squad' })).toHaveCount(0);
  await world.post('command', { command: 'enlist', person: 0, side: 'squad', team: 'red' });
  await page.getByRole('tab', { name: 'Squad' }).click();
  await order(page, 'Everyone, hold fire');
  await expect(page.getByRole('group', { name: 'Red' })).toContainText('holding fire');
});
