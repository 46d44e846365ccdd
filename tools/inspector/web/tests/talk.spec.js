/** Walking in, and haggling with whoever is there. */
import { expect } from '@playwright/test';
import { find, openTab, test } from './fixtures.js';

test('talks with someone near, and says what decided the answer', async ({ page, open }) => {
  const world = await open({ files: { 'people.csv': 'name,age\nAda Lovell,36\n' } });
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
  await input.fill('Can you do 5 instead of 50? <b>Please</b>');
  await input.press('Enter');
  await expect(conversation.getByRole('log')).toContainText(/<b>Please<\/b>Ada Lovell .*\d+ coins/);
  await expect(page.getByRole('region', { name: 'Why that answer' })).toContainText(
    /offer.*takes.*name price/,
  );
  await expect(input).toHaveValue('');
});
