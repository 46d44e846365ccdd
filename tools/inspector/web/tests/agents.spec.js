/** Watching a guard. */
import { expect } from '@playwright/test';
import { openTab, test } from './fixtures.js';

const sentry = `
agents: {Sentry: {class: sentry, place: Market Square}}
classes:
  sentry:
    do: <Sequence><FindPoint query="flank" into="{spot}" _skipIf="true"/><FindPoint query="way_to_look" into="{spot}"/><Supper/></Sequence>
    rationale: It is only here to be watched.
    budget: 0.25
    navigation: person
    tier: 1
    keys: {spot: vector, is_fed: bool}
    senses: {sight: {}, hearing: 15}
planners:
  Supper: {goal: is_fed, steps: {wait_for_it: {set: {is_fed: true}, do: <Sleep msec="9000000"/>}}}
`;

test('shows an agent’s tree, plan, blackboard, cone, points and cost', async ({ page, open }) => {
  const world = await open({ files: { 'sentry.yaml': sentry } });
  await page.getByRole('button', { name: 'Following' }).waitFor();
  await openTab(page, 'Agents');
  const kind = page.getByRole('region', { name: 'Sentry' });
  await expect(kind).toContainText('It is only here to be watched.');
  await expect(kind).toContainText(/of its budget of 0\.25 ms/);
  await kind.getByRole('link', { name: 'Sentry' }).click();

  const tree = page.getByRole('region', { name: 'Behaviour' });
  await expect(tree).toContainText('Supper › wait_for_it › Sleep');
  await expect(tree.getByRole('img', { name: 'skipped' })).toHaveCount(1);
  await expect(page.getByRole('region', { name: 'Plan' })).toContainText('▶ wait for it');
  await expect(page.getByRole('region', { name: 'Last query' })).toContainText(/way_to_look made \d+ points/);

  const { position } = await world.ask('people/Sentry');
  await world.post('command', { command: 'make_noise', position: [position[0] + 5, 0, position[2]] });
  await expect(page.getByRole('region', { name: 'Blackboard' })).toContainText('suspicious');
  const drawn = page.waitForResponse(
    (response) => response.request().postDataJSON()?.layers === (1 << 11) + (1 << 9),
  );
  await tree.getByRole('button', { name: 'On the map' }).click();
  expect((await (await drawn).json()).shapes.length).toBeGreaterThan(20);
});
