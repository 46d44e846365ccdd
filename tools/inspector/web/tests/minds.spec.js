/** Looking into someone's head. */
import { expect } from '@playwright/test';
import { find, openTab, test } from './fixtures.js';

const files = {
  'people.csv': 'name,age\nAda Lovell,36\nBo Marsh,40\n',
  'memories.csv': 'person,text\nAda Lovell,The <b>key</b> is under the geranium.\nAda Lovell,It rained.\n',
  'keen.yaml': 'memory: {reflects_at: 5}',
};

test('shows memories, beliefs, plans, relationships and a rumour’s path', async ({ page, open }) => {
  const world = await open({ files });
  await find(page, 'Ada Lovell');
  for (let i = 0; i < 3; i++)
    await world.post('command', { command: 'emit', fact: 'helped', subject: 0, actor: 1 });
  await world.post('command', {
    command: 'tell',
    teller: 1,
    hearer: 0,
    fact: 'stole',
    subject: 5,
    actor: 6,
    lie: true,
  });
  await world.post('skip', { hours: 24 });
  await openTab(page, 'Mind');

  const beliefs = page.getByRole('region', { name: 'Insights and beliefs' });
  await expect(beliefs).toContainText('Ada Lovell has come to rely on Bo Marsh.');
  await expect(beliefs.getByText('Bo Marsh helped Ada Lovell')).toHaveCount(3);
  await expect(page.getByRole('region', { name: 'Plans' })).toContainText(/Life.*Month.*Week.*Hours/);
  await expect(page.getByRole('region', { name: 'Relationships' })).toContainText(/Bo Marsh.*trust \d\d/);

  const memories = page.getByRole('region', { name: 'Memories' });
  await memories.getByRole('searchbox').fill('Where are the keys?');
  await expect(memories.getByRole('listitem').first()).toContainText(/<b>key<\/b> is under.*relevance 1\.00/);
  await memories.getByRole('searchbox').fill('Who stole?');
  await memories.getByRole('listitem').first().getByRole('link', { name: 'trace' }).click();
  await expect(page.getByRole('region', { name: 'Its path' })).toContainText('Bo Marsh told Ada Lovell at');
});
