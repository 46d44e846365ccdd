/** What the user is looking at, and with which tool in hand. */
import { signal } from '@preact/signals';
import { attempt } from '../link/acting';

export type Tool =
  | { name: 'ask' | 'walk' | 'remove' }
  | { name: 'place'; kind: string }
  | { name: 'event'; fact: string; radius: number };

export const selectedPerson = signal<number | null>(null);
export const selectedPlace = signal<number | null>(null);
/** Whom the camera keeps in the middle. */
export const followed = signal<number | null>(null);
export const shownRumour = signal<number | null>(null);
export const storey = signal(0);
export const openPanel = signal('person');
export const tool = signal<Tool>({ name: 'ask' });
export const colouring = signal<'activity' | 'tier'>('activity');
export const overlays = signal({
  navmesh: false,
  routes: false,
  reservations: false,
  rings: false,
  ways: false,
  senses: false,
  queries: false,
});

export function selectPerson(id: number, follow = false): void {
  selectedPerson.value = id;
  if (openPanel.value !== 'mind') openPanel.value = 'person';
  if (follow) followed.value = id;
  void attempt('command', { command: 'watch', person: id });
}

export function selectPlace(id: number): void {
  selectedPlace.value = id;
  openPanel.value = 'place';
}
