/** A designer's first quarter of an hour. */
import { expect } from '@playwright/test';
import { clickMap, find, openTab, test, tickShown } from './fixtures.js';

const ada = { 'people.csv': 'name,age\nAda Lovell,36\n' };

test('opens in mid-morning, following someone, with three things to try', async ({ page, open }) => {
  const world = await open();
  await expect(page.getByLabel('Time of day')).toHaveText(/^09:3/);
  await expect(page.getByRole('button', { name: 'Following' })).toBeVisible();
  const suggestions = page.getByRole('region', { name: 'Three things to try' }).locator('.try');
  await expect(suggestions).toHaveCount(3);
  await expect(page.getByRole('list', { name: 'People in view by activity' })).toContainText('work');
  expect((await world.ask('tiers')).observers).toEqual([]);

  await suggestions.first().click();
  await expect(page.getByRole('region', { name: 'Why?' })).toContainText(
    /drinking water, mostly because their “drink” need was only \d% met/,
  );
});

test('finds a person, and reads why and why not', async ({ page, open }) => {
  await open({ files: ada });
  await find(page, 'Ada Lovell');
  const why = page.getByRole('region', { name: 'Why?' });
  await expect(why).toContainText(/At \d\d:\d\d Ada (chose|broke off|went back to) /);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByLabel('Set hygiene').fill('0.05');
  await page.getByRole('button', { name: 'Step' }).click();
  await expect(why).toContainText('mostly because their “hygiene” need was only 5% met');

  await why.getByText('✓').click();
  await expect(
    why.getByRole('row', { name: /“hygiene” need was only 5% met \+ \d\.\d\d/ }).first(),
  ).toBeVisible();
  await why.getByLabel('Why not').selectOption('sleep');
  await expect(why.getByRole('status')).toHaveText(
    /^It was ruled out: the schedule called for “\w+”, not “sleep”\.$/,
  );
  await why.getByLabel('Why not').selectOption('have_a_drink');
  await expect(why.getByRole('status')).toContainText(/the time was 09:3\d, and had to be after 17:00/);
  await expect(page.getByRole('img', { name: /^Schedule: sleep 00:00 to/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /^What happened: .*sleep .* eat / })).toBeVisible();
});

test('gives the condition and the priority behind a fright', async ({ page, open }) => {
  const world = await open({ files: ada });
  await find(page, 'Ada Lovell');
  await page.getByRole('button', { name: 'Pause' }).click();
  await world.post('command', { command: 'emit', fact: 'shot_at', subject: 0 });
  await page.getByRole('button', { name: 'Step' }).click();
  await expect(page.getByRole('region', { name: 'Why?' })).toContainText(
    /for running for cover, because their fear was 1\. .* but has a lower priority\./,
  );
});

test('walks the player by key and by click, and tiers follow', async ({ page, open }) => {
  const world = await open();
  const position = async () => (await world.ask('people/Visitor')).position;
  await find(page, 'Market Square');
  await page.getByText('Layers').click();
  await page.getByRole('radio', { name: 'Tier' }).check();
  const legend = page.getByRole('list', { name: 'People by tier' });
  await expect(legend).toContainText('tier 3, timed 240');

  await page.waitForTimeout(1500);
  await page.keyboard.down('s');
  await expect(legend).toContainText(/tier 2, steered \d\d\d/);
  const [, , north] = await position();
  await expect.poll(async () => (await position())[2]).toBeGreaterThan(north + 5);
  await page.keyboard.up('s');
  await expect.poll(async () => (await world.ask('people/Visitor')).activity).toBe('idle');

  const near = async () =>
    (await world.ask('people')).people.filter(({ tier }) => tier === 1).map(({ id }) => id);
  const [before, [west]] = [await near(), await position()];
  await page.getByRole('radio', { name: '4×', exact: true }).check();
  await openTab(page, 'Poke');
  await page.getByRole('button', { name: 'Walk by clicking' }).click();
  await clickMap(page, 390);
  await expect.poll(async () => (await position())[0]).toBeGreaterThan(west + 14);
  await expect
    .poll(async () => (await near()).filter((id) => !before.includes(id)).length)
    .toBeGreaterThan(0);
});

test('applies an edit to a need’s decay, and shows the errors of a broken one', async ({ page, open }) => {
  const world = await open({ files: ada });
  await find(page, 'Ada Lovell');
  const respect = page.getByRole('region', { name: 'Needs' }).getByRole('row', { name: /^respect/ });
  await expect(respect).toContainText('−1.4%/h');

  world.write('needs.yaml', 'needs:\n  respect: {decay: 3}\n');
  await expect(page.getByText('The pack was reloaded, with changes to needs.')).toBeVisible();
  await expect(respect).toContainText('−300%/h');
  await page.getByRole('radio', { name: '16×' }).check();
  await expect(respect).toContainText('urgent');

  world.write('needs.yaml', 'needs:\n  respect: {decya: 0.1}\n');
  await expect(page.getByRole('alert')).toContainText(/needs\.yaml:2: .*decya.*did you mean 'decay'\?/);
  const tick = await tickShown(page);
  await expect.poll(() => tickShown(page)).toBeGreaterThan(tick + 60);
  expect((await world.ask('people/0/needs')).respect.decay).toBe(3);

  world.write('needs.yaml', '# Nothing.\n');
  world.write('pack.yaml', 'extends: town\nremove: [needs.respect]\n');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(respect).toHaveCount(0);
  await openTab(page, 'Tune');
  await expect(page.getByRole('region', { name: 'Edits' })).toContainText(
    "dropped the property 'need.respect'",
  );
});

test('places and removes an object, and makes things happen', async ({ page, open }) => {
  const world = await open({ files: ada });
  const easels = async () =>
    (await world.ask('places/Market Square')).objects.filter(({ kind }) => kind === 'easel').length;
  await find(page, 'Market Square');
  await openTab(page, 'Poke');
  await page.getByRole('button', { name: 'easel' }).click();
  await clickMap(page, 0, 30);
  await expect.poll(easels).toBe(1);
  await page.getByRole('button', { name: 'Remove one' }).click();
  await clickMap(page, 0, 30);
  await expect.poll(easels).toBe(0);

  await page.getByRole('button', { name: 'Pause' }).click();
  await find(page, 'Ada Lovell');
  await openTab(page, 'Poke');
  await page.getByRole('button', { name: 'found a purse' }).click();
  await clickMap(page);
  await page.getByRole('group', { name: 'festival' }).getByRole('button', { name: 'Set to 1' }).click();
  await expect.poll(async () => (await world.ask('direction')).variables.festival).toBe(1);
  await openTab(page, 'Events');
  await page.getByLabel('Kind of event').selectOption('fact found_a_purse');
  await expect(page.getByRole('list', { name: 'Events' }).getByRole('listitem')).toHaveText([
    /Ada Lovell found a purse at/,
  ]);
  await page.getByLabel('Filter events').fill('nobody');
  await expect(page.getByRole('list', { name: 'Events' })).toHaveCount(0);
});

test('pauses, steps, saves, skips a day and loads', async ({ page, open }) => {
  const world = await open();
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  const { tick } = await world.ask('clock');
  await page.getByRole('button', { name: 'Step' }).click();
  await expect.poll(() => tickShown(page)).toBe(tick + 60);

  const hash = await world.ask('hash');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save', exact: true }).click(),
  ]);
  await page.getByRole('button', { name: 'Skip a day' }).click();
  await expect.poll(() => tickShown(page)).toBe(tick + 60 + 518_400);
  await expect(page.getByText('Tuesday, day 2')).toBeVisible();
  await openTab(page, 'Charts');
  await expect(page.getByRole('row', { name: /^sleep \d\d%/ })).toBeVisible();
  await expect(page.getByRole('row', { name: /^wages \d+,\d\d\d/ })).toBeVisible();

  await page
    .getByLabel('A save to load')
    .setInputFiles({ name: 'a.sav', mimeType: 'text/plain', buffer: Buffer.from('no') });
  await expect(page.getByText(/^Not loaded: /)).toBeVisible();
  await page.getByLabel('A save to load').setInputFiles(await download.path());
  await expect(page.getByText('Monday, day 1')).toBeVisible();
  expect(await world.ask('hash')).toEqual(hash);

  await page.getByRole('button', { name: 'Play' }).click();
  await openTab(page, 'Cost');
  await expect(page.getByText(/% of its budget of 2 ms/)).toBeVisible();
  await expect(page.getByRole('row', { name: /^think/ })).toBeVisible();
});
