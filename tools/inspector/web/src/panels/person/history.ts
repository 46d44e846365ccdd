/** Someone's past, of which only what is new is asked for each time. */
import { useEffect, useState } from 'preact/hooks';
import type { History, Reading } from '../../link/answers';
import { keepAsking } from '../../link/asking';
import { pack } from '../../state/world';

export const minutesCharted = 12 * 60;

export function useHistory(id: number): History {
  const [history, setHistory] = useState<History>({ readings: [], decisions: [] });
  const columns = pack.value?.properties.map(({ name }) => name).join();
  useEffect(() => {
    let kept: Reading[] = [];
    return keepAsking(1400, (ask) =>
      ask<History>(`people/${id}/history/${(kept.at(-1)?.tick ?? -1) + 1}`, ({ readings, decisions }) => {
        // The last is of this very tick, at which a need may yet be set.
        const now = readings.at(-1);
        const last = kept.at(-1);
        const isWorthKeeping = (reading: Reading) =>
          reading !== now || !last || reading.minute > last.minute + 1;
        const fresh = readings.filter(
          (reading) => reading.tick > (last?.tick ?? -1) && isWorthKeeping(reading),
        );
        kept = [...kept, ...fresh].filter(({ minute }) => minute > (now?.minute ?? 0) - 2 * minutesCharted);
        setHistory({ readings: now ? [...kept, now] : kept, decisions });
      }),
    );
  }, [id, columns]);
  return history;
}
