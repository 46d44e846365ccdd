/**
 * What an open page adds to the step. In turns, the page is answered, and then has its requests held while it
 * goes on drawing, so that the browser competes for the machine all the time. The arguments are those of
 * `kith run`.
 */
import { chromium } from '@playwright/test';
import { chromiumPath, kith, launch } from './program.js';

const [turns, settlingMs, measuredMs] = [3, 8000, 15_000];

async function measure(world, page) {
  const totals = async () => {
    const { inspector, answers } = await world.post('ask', { paths: ['costs'] });
    return {
      ticks: answers[0].ok.tick,
      stepMs: answers[0].ok.step.total_ms,
      busyMs: inspector.busy_ms,
      bytes: received,
    };
  };
  const before = await totals();
  const frames = await page.evaluate(async (ms) => {
    let count = 0;
    for (const end = performance.now() + ms; performance.now() < end; count++)
      await new Promise(requestAnimationFrame);
    return count;
  }, measuredMs);
  const after = Object.entries(await totals()).map(([key, value]) => [key, value - before[key]]);
  return { ...Object.fromEntries(after), frames };
}

async function compare(view, world, page) {
  const sums = { held: {}, open: {} };
  for (let turn = 0; turn < 2 * turns; turn++) {
    const state = turn % 2 === 0 ? 'open' : 'held';
    await page.evaluate(
      (isHeld) => Object.defineProperty(document, 'hidden', { value: isHeld, configurable: true }),
      state === 'held',
    );
    await page.waitForTimeout(state === 'open' ? settlingMs : 500);
    for (const [key, value] of Object.entries(await measure(world, page)))
      sums[state][key] = (sums[state][key] ?? 0) + value;
  }
  await page.evaluate(() => delete document.hidden);
  const { open, held } = sums;
  const seconds = (turns * measuredMs) / 1000;
  const figures = {
    held_ms: held.stepMs / held.ticks,
    open_ms: (open.stepMs + open.busyMs) / open.ticks,
    answering_ms: open.busyMs / open.ticks,
    ratio: (open.stepMs + open.busyMs) / open.ticks / (held.stepMs / held.ticks),
    frames_per_s: open.frames / seconds,
    kb_per_s: open.bytes / seconds / 1000,
  };
  console.log(
    JSON.stringify({ view, ...figures }, (_, value) =>
      typeof value === 'number' ? Number(value.toPrecision(3)) : value,
    ),
  );
}

let received = 0;
const world = await launch(
  kith,
  ['run', ...process.argv.slice(2), '--inspect', '0'],
  process.env.CALLED_FROM,
);
try {
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.on('response', (response) => (received += Number(response.headers()['content-length'])));
  await page.goto(world.url);
  await page.getByRole('button', { name: 'Following' }).waitFor();
  await compare('street, no observer', world, page);
  await page.getByRole('button', { name: 'Walk in' }).click();
  await compare('street', world, page);
  await page.getByRole('button', { name: 'Show the whole level' }).click();
  await compare('whole level', world, page);
  await browser.close();
} finally {
  world.stop();
}
