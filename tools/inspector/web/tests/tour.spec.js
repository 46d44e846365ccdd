/** The guided tour of the pack `story`. tests/story plays the whole of it. */
import { expect } from '@playwright/test';
import { test } from './fixtures.js';

test('leads through a story a step at a time, and goes back with a save', async ({ page, open }) => {
  await open({ files: { 'pack.yaml': 'extends: story\n' }, opensOn: 'Tour' });
  const tour = page.getByRole('region', { name: 'Tour' });
  const next = (title) => tour.getByRole('button', { name: `Next: ${title}` }).click();

  await next('Give the town a past');
  await expect(tour).toContainText('have got a gang together');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('status')).toContainText('Saved');

  await next('Tell a lie');
  await expect(tour).toContainText('It never happened');
  await expect(tour).toContainText('Why? Your words went to');
  await expect(tour).toContainText('2 of');

  await page.getByRole('button', { name: 'Rewind' }).click();
  await expect(tour.getByRole('button', { name: 'Next: Tell a lie' })).toBeVisible();
});
