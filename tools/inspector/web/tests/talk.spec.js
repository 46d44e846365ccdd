/** Walking in, and haggling with whoever is there. */
import { expect } from '@playwright/test';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { find, openTab, test } from './fixtures.js';

async function walkUpToAda(page, world) {
  await find(page, 'Ada Lovell');
  await openTab(page, 'Talk');
  await page.getByRole('button', { name: 'Walk in here' }).click();
  const input = page.getByRole('textbox', { name: 'What you say' });
  await expect(input).toBeVisible();
  await world.post('command', { command: 'take', person: 0 });
  await world.post('command', {
    command: 'move_person',
    person: 0,
    position: (await world.ask('people/Visitor')).position,
  });

  const conversation = page.getByRole('region', { name: 'Conversation' });
  await conversation.getByRole('button', { name: 'Ada Lovell' }).click();
  return { input, conversation };
}

test('talks with someone near, and says what decided the answer', async ({ page, open }) => {
  const world = await open({ files: { 'people.csv': 'name,age\nAda Lovell,36\n' } });
  const { input, conversation } = await walkUpToAda(page, world);
  await input.fill('Can you do 5 instead of 50? <b>Please</b>');
  await input.press('Enter');
  await expect(conversation.getByRole('log')).toContainText(/<b>Please<\/b>Ada Lovell .*\d+ coins/);
  await expect(page.getByRole('region', { name: 'Why that answer' })).toContainText(
    /offer.*takes.*name price/,
  );
  await expect(input).toHaveValue('');
});

test('with a model, shows its exact prompt, its answer, and the budget', async ({ page, open }) => {
  test.slow();
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
  const model = join(cache, 'kith/test-models/smollm2-135m/model.gguf');
  const world = await open({
    files: { 'people.csv': 'name,age\nAda Lovell,36\n' },
    args: ['--models', model],
  });
  await world.post('pace', { paused: true, scale: 1 });
  const { input } = await walkUpToAda(page, world);
  await input.fill('How old are you?');
  await input.press('Enter');
  const wording = page.getByRole('region', { name: 'The model' });
  await wording.getByText('Ada Lovell').first().click({ timeout: 100_000 });
  await expect(wording).toContainText(/<\|im_start\|>system.*You are Ada Lovell, aged 36.*\{"speech": "/s);
  await expect(page.getByRole('log')).toContainText('36');
  await openTab(page, 'Models');
  await expect(page.getByRole('region', { name: 'Budget' })).toContainText(/8,?192 MB.*million parameters/);
});
