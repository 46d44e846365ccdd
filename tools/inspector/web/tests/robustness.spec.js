/** Other worlds, other screens, and text that looks like markup. */
import { expect } from '@playwright/test';
import { clickMap, find, openTab, test } from './fixtures.js';
import { game } from './program.js';

const tabs = [
  'Person',
  'Mind',
  'Talk',
  'Rumours',
  'Place',
  'Agents',
  'Events',
  'Charts',
  'Cost',
  'Poke',
  'Tune',
];
const pictureOf = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());

test('shows names and speech as text', async ({ page, open }) => {
  const name = '<img src=x onerror=alert(1)> 50%/<b>';
  const world = await open({
    files: {
      'people.csv': `name\n${name}\n`,
      'pack.yaml': `extends: town\nname: "<i>mine</i>"\nfacts: {spoke: {text: "{subject}: {detail}", says: "{detail}"}}\n`,
    },
  });
  await find(page, name);
  await world.post('command', {
    command: 'emit',
    fact: 'spoke',
    subject: 0,
    detail: '<script>alert(2)</script>',
  });
  await openTab(page, 'Events');
  await expect(page.getByText(`${name}: <script>alert(2)</script>`)).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('<i>mine</i>');
  world.write('more.yaml', '<img src=y>: 1\n');
  await expect(page.getByRole('alert')).toContainText('<img src=y>');
  await expect(page.locator('body img, body script')).toHaveCount(0);
});

test('fits a phone, and is let in by its token', async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  await open({ args: ['--inspect-address', '0.0.0.0'] });
  expect(page.url()).not.toContain('token');
  await page.reload();
  await find(page, 'Market Square');
  for (const tab of tabs) {
    await openTab(page, tab);
    await page.waitForTimeout(1200);
    const overflow = await page.evaluate(() =>
      [document.documentElement, document.querySelector('.panel')].map(
        (box) => box.scrollWidth - box.clientWidth,
      ),
    );
    expect(overflow, tab).toEqual([0, 0]);
  }
});

test('needs no pointer', async ({ page, open }) => {
  const world = await open({ files: { 'people.csv': 'name,age\nAda Lovell,36\n' } });
  await page.keyboard.press('p');
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  await page.keyboard.press('/');
  await page.keyboard.type('ada lov');
  await expect(page.getByRole('option', { name: 'Ada Lovell' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Ada Lovell' })).toBeVisible();
  expect((await world.ask('tiers')).observers).toEqual([]);

  await page.getByRole('tab', { name: 'Person' }).focus();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await page.getByRole('button', { name: 'splashed' }).press('Enter');
  await page.waitForTimeout(1500);
  await page.keyboard.press('Enter');
  await expect(page.getByText('“splashed” happened to Ada Lovell.')).toBeVisible();
});

test('draws each overlay, and the night', async ({ page, open }) => {
  const world = await open();
  await page.getByRole('button', { name: 'Walk in' }).click();
  await expect(page.getByRole('button', { name: 'Find me' })).toBeVisible();
  await page.waitForTimeout(1000);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByText('Layers').click();
  for (const overlay of ['Navmesh', 'Routes', 'Reservations', 'Tier rings']) {
    let before;
    await expect
      .poll(async () => before === (before = await pictureOf(page)), { intervals: [700] })
      .toBe(true);
    await page.getByLabel(overlay).click();
    await expect.poll(async () => (await pictureOf(page)) !== before, { message: overlay }).toBe(true);
  }
  const brightness = () =>
    page.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.reduce((sum, value, i) => sum + (i % 4 === 1 ? value : 0), 0);
    });
  const day = await brightness();
  await world.post('skip', { hours: 16 });
  await expect.poll(brightness).toBeLessThan(day * 0.6);
});

test('sends a city’s people only where it looks, and only their density from far out', async ({
  page,
  open,
}) => {
  const seen = { ids: new Set(), densities: 0 };
  page.on('response', async (response) => {
    const { paths = [] } = response.request().postDataJSON() ?? {};
    const { answers } = paths.length > 0 ? await response.json().catch(() => ({})) : {};
    paths.forEach((path, i) => {
      if (path.startsWith('view/')) answers?.[i].ok.rows.forEach(([id]) => seen.ids.add(id));
      if (path.startsWith('density/')) seen.densities++;
    });
  });
  await open({ args: ['--population', '30000', '--from', '8:20'] });
  await expect(page.getByRole('list', { name: 'People in view by activity' })).toContainText('travel');
  expect(seen.ids.size).toBeGreaterThan(0);
  expect(seen.ids.size).toBeLessThan(3000);

  await page.getByRole('button', { name: 'Show the whole level' }).click();
  await expect(page.getByLabel('Density')).toContainText(/about (29|30|31),000 in view/);
  seen.ids.clear();
  const densities = seen.densities;
  await expect.poll(() => seen.densities).toBeGreaterThan(densities + 1);
  expect(seen.ids.size).toBe(0);
});

test('shows one storey at a time', async ({ page, open }) => {
  const ramped = [
    [0, 0, 0],
    [0, 0, 30],
    [30, 0, 30],
    [30, 0, 0],
    [42, 4, 30],
    [42, 4, 0],
    [72, 4, 30],
    [72, 4, 0],
  ];
  const level = `${ramped.map((corner) => `v ${corner.join(' ')}\n`).join('')}f 1 2 3 4\nf 4 3 5 6\nf 6 5 7 8\n`;
  await open({
    files: { 'pack.yaml': 'extends: base\npopulation: 6\nlevel: hall.obj\n', 'hall.obj': level },
  });
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: 'Show the whole level' }).click();
  await page.waitForTimeout(1500);
  const brightnessAt = (across) =>
    page
      .locator('canvas')
      .evaluate(
        (canvas, share) =>
          canvas.getContext('2d').getImageData(canvas.width * share, canvas.height * 0.7, 1, 1).data[1],
        across,
      );
  for (const [storey, isWestLit] of [
    ['0', true],
    ['1', false],
  ]) {
    await page.getByLabel('Storey').selectOption(storey);
    await expect
      .poll(async () => [(await brightnessAt(0.05)) > 140, (await brightnessAt(0.95)) > 140])
      .toEqual([isWestLit, !isWestLit]);
  }
});

test('works in a game with other axes, units and origin', async ({ page, open }) => {
  const world = await open({ program: game });
  await find(page, 'Home');
  await openTab(page, 'Poke');
  await page.getByRole('button', { name: 'Walk by clicking' }).click();
  await clickMap(page);
  const position = async () => (await world.ask('people/Visitor'))?.position ?? [];
  // The middle of the house is 2 m west of the level's own origin.
  await expect.poll(async () => (await position())[1]).toBeCloseTo(-30_200, -2);
  await page.keyboard.down('d');
  await expect.poll(async () => (await position())[1]).toBeGreaterThan(-29_900);
  await page.keyboard.up('d');
  expect((await position())[0]).toBeCloseTo(-500, -2);
});
