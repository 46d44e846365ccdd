/** Each test gets a world of its own, and fails on any console error or any request to another server. */
import { test as base, expect } from '@playwright/test';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kith, launch } from './program.js';

export const test = base.extend({
  open: async ({ page }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'kith-page-'));
    mkdirSync(join(folder, 'mine'));
    const write = (name, text) => writeFileSync(join(folder, 'mine', name), text);
    const complaints = [];
    let world;
    page.on('pageerror', (error) => complaints.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    page.on(
      'request',
      (request) =>
        new URL(request.url()).origin === new URL(world.url).origin || complaints.push(request.url()),
    );

    await use(async ({ files = {}, program = kith, args = [], opensOn = 'Why?', models } = {}) => {
      for (const [name, text] of Object.entries({ 'pack.yaml': 'extends: town\n', ...files }))
        write(name, text);
      world = await launch(program, ['run', 'mine', ...args, '--inspect', '0'], folder, models);
      await page.goto(world.url);
      await expect(page.getByRole('region', { name: opensOn })).toBeVisible();
      return { ...world, write };
    });

    await page.close();
    world?.stop();
    rmSync(folder, { recursive: true });
    expect(complaints).toEqual([]);
  },
});

export async function find(page, name) {
  await page.getByRole('combobox', { name: 'Find a person or a place' }).fill(name);
  await page.getByRole('listbox').getByRole('option', { name }).first().click();
  await expect(page.getByRole('heading', { level: 2, name })).toBeVisible();
}

export const openTab = (page, name) => page.getByRole('tab', { name }).click();

/** From the middle of the map, in pixels, once the camera has come to rest. */
export async function clickMap(page, right = 0, down = 0) {
  await page.waitForTimeout(1500);
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  await page.mouse.click(x + width / 2 + right, y + height / 2 + down);
}

export async function tickShown(page) {
  return Number(await page.getByLabel('Time of day').getAttribute('data-tick'));
}
