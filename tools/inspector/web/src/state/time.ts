/** The page's hold on time: pausing, speed, steps, skips and saves. */
import { signal } from '@preact/signals';
import { act, tell } from '../link/acting';
import type { Diagnostic, Pace } from '../link/answers';
import { askAgainSoon } from '../link/asking';
import { fetchSave, messageOf, sendSave } from '../link/server';
import { clock, pace, pack } from './world';

export const lastSave = signal<{ bytes: Blob; when: string } | null>(null);

export async function setPace(change: Partial<Pace>): Promise<void> {
  if (!pace.value.used) return tell('The game counts its own ticks, so only it can pause them.', true);
  const { paused, scale } = { ...pace.value, ...change };
  if (await act('pace', { paused, scale })) pace.value = { ...pace.value, paused, scale };
}

export async function step(ticks: number): Promise<void> {
  if (pace.value.used && !pace.value.paused) await setPace({ paused: true });
  await act('step', { ticks });
}

export async function save(): Promise<void> {
  try {
    const bytes = await fetchSave();
    const { day = 1, time = '' } = clock.value ?? {};
    const link = document.createElement('a');
    link.href = URL.createObjectURL(bytes);
    link.download = `${pack.value?.name ?? 'world'}-day-${day}-${time.replace(':', '')}.sav`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    lastSave.value = { bytes, when: `day ${day}, ${time}` };
    tell(`Saved as ${link.download}.`);
  } catch (failure) {
    tell(messageOf(failure), true);
  }
}

export async function load(bytes: Blob): Promise<void> {
  const { ok, error } = await sendSave<{ warnings: Diagnostic[] }>(bytes).catch((failure: unknown) => ({
    ok: undefined,
    error: messageOf(failure),
  }));
  if (ok) tell(['Loaded', ...ok.warnings.map(({ problem }) => problem)].join('; ') + '.');
  else tell(`Not loaded: ${error}`, true);
  askAgainSoon();
}
