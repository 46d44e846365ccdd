/** Speaking to the page, with a WAV as the browser's microphone. */
import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { openTab, test as base } from './fixtures.js';
import { chromiumPath } from './program.js';

const models = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'kith/test-models');
const listening = { args: ['--models', 'voice'], models };
const region = (page, name) => page.getByRole('region', { name });

/** The microphone says its words once, when it is first switched on. */
const test = base.extend({
  words: ['', { option: true }],
  page: async ({ playwright, words, viewport }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'kith-voice-'));
    const wav = join(folder, 'words.wav');
    execFileSync('flite', ['-voice', 'rms', '-ssml', '-t', `<break time="1s"/>${words}`, '-o', wav]);
    const browser = await playwright.chromium.launch({
      executablePath: chromiumPath(),
      args: [
        '--use-fake-ui-for-media-stream',
        '--use-fake-device-for-media-stream',
        `--use-file-for-fake-audio-capture=${wav}%noloop`,
      ],
    });
    const page = await browser.newPage({ viewport });
    await page.addInitScript(() => {
      const start = AudioBufferSourceNode.prototype.start;
      window.loudest = 0;
      AudioBufferSourceNode.prototype.start = function (when) {
        window.loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b), window.loudest);
        start.call(this, when);
      };
    });
    await use(page);
    await browser.close();
    rmSync(folder, { recursive: true });
  },
});

async function untilReady(world) {
  const states = async () => Object.values((await world.ask('voice'))?.parts ?? {}).map(({ state }) => state);
  await expect.poll(async () => [...new Set(await states())], { timeout: 60_000 }).toEqual(['ready']);
}

const hearsSound = (page) => expect.poll(() => page.evaluate(() => window.loudest)).toBeGreaterThan(0.1);

test.describe('with the key held', () => {
  test.use({ words: 'Bravo, move to the van.' });

  test('an order is acknowledged aloud, and the team moves', async ({ page, open }) => {
    const world = await open({ files: { 'pack.yaml': 'extends: breach\n' }, opensOn: 'Teams', ...listening });
    await untilReady(world);
    await openTab(page, 'Voice');
    await expect(region(page, 'Microphone')).toContainText('Not listening');
    const southOf = async () => (await world.ask('people/Haddad')).position[2];
    const before = await southOf();

    await page.keyboard.down('v');
    await expect(region(page, 'Transcript')).toContainText(/van/i);
    await expect(region(page, 'Microphone')).toContainText('Listening');
    await page.keyboard.up('v');
    await expect(region(page, 'Transcript')).toContainText(
      /An order: it names who.*Haddad Bravo copies, moving to the van/,
    );
    await expect(region(page, 'Time')).toContainText(/ms from your last word.*Recognising.*First audio/);
    await hearsSound(page);
    await expect.poll(southOf).toBeLessThan(before - 3);
  });
});

test.describe('hands free', () => {
  test.use({ words: 'Hey Mira, how old are you?' });

  test('a villager who is called by name answers aloud, and the light comes on', async ({ page, open }) => {
    const world = await open({ files: { 'people.csv': 'name,age\nMira Lovell,36\n' }, ...listening });
    await untilReady(world);
    await openTab(page, 'Voice');
    await page.getByRole('button', { name: 'Walk in here' }).click();
    await expect(region(page, 'Transcript')).toBeAttached();
    await world.post('command', { command: 'take', person: 0 });
    await world.post('command', {
      command: 'move_person',
      person: 0,
      position: (await world.ask('people/Visitor')).position,
    });

    await page.getByRole('checkbox', { name: 'Hands free' }).check();
    await expect(region(page, 'Transcript')).toContainText(/To Mira Lovell: they were called by name.*36/);
    await expect(region(page, 'Microphone')).toContainText('while you are in conversation');
    await hearsSound(page);
  });
});
