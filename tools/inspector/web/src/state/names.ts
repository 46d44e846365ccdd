/** People's names, fetched as they are first needed. */
import { signal } from '@preact/signals';
import type { Named } from '../link/answers';
import { keepAsking } from '../link/asking';
import { era } from './world';

const known = new Map<number, string>();
const wanted = new Set<number>();
const learnt = signal(0);

/** Empty until it has come. A component that calls this is drawn again then. */
export function nameOf(id: number): string {
  void learnt.value;
  if (!known.has(id)) wanted.add(id);
  return known.get(id) ?? '';
}

export function followNames(): void {
  era.subscribe(() => known.clear());
  keepAsking(0, (ask) => {
    const ids = [...wanted].slice(0, 200);
    if (ids.length === 0) return;
    ask<{ people: Named[] }>(`names/${ids.join()}`, ({ people }) => {
      if (known.size > 50_000) known.clear();
      for (const id of ids) {
        wanted.delete(id);
        known.set(id, 'Someone');
      }
      for (const { id, name } of people) known.set(id, name);
      learnt.value++;
    });
  });
}
