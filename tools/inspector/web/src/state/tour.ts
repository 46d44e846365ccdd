/** The pack's guided tour, which the inspector plays, and where it has the map look. */
import { computed, effect, signal } from '@preact/signals';
import { act } from '../link/acting';
import { keepAsking } from '../link/asking';
import { fetchTour } from '../link/server';
import { keep } from './world';

export interface Sight {
  person?: number | string;
  place?: number | string;
  rumour?: number;
  scale?: string;
}

export interface Line {
  who: string;
  text: string;
}

export interface Told {
  name: string;
  title: string;
  lines: Line[];
  says: string;
  why: string;
  shows: Sight;
}

export interface Tour {
  title: string;
  text: string;
  count: number;
  told: Told[];
  next: string | null;
  playing: boolean;
  watched: boolean;
  lines: Line[];
  failure: string | null;
  shows: Sight;
}

/** Null unless the pack has one. */
export const tour = signal<Tour | null>(null);
/** The world is paused, but the tour is giving it ticks at the pace of play. */
export const isTourRunning = computed(() => tour.value?.watched ?? false);

export async function playStep(): Promise<void> {
  tour.value = (await act<Tour>('tour', {})) ?? tour.value;
}

export async function refreshTour(): Promise<void> {
  const answer = await fetchTour<Tour>();
  keep(tour)(answer.count > 0 ? answer : null);
}

export function followTour(): void {
  const hasTour = computed(() => tour.value !== null);
  let isAsking = false;
  const refresh = () => {
    if (isAsking) return;
    isAsking = true;
    // The page says so elsewhere if the world has gone quiet.
    void refreshTour()
      .catch(() => undefined)
      .finally(() => (isAsking = false));
  };
  effect(() => (hasTour.value ? keepAsking(300, refresh) : undefined));
}
