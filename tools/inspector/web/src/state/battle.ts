/** The fight, if the world has one: who is in it, what they have said and fired, and the doors between them. */
import { computed, signal } from '@preact/signals';
import type { Point } from '../geometry';
import type { Triple } from '../link/answers';
import { keepAsking } from '../link/asking';
import type { Battle, Call, Door, Fighter, Shot } from '../link/battle';
import { player } from './player';
import { clock, era, fromGame } from './world';

const mostLines = 200;
const recentTicks = 120;

/** Null while the world has no fighters. */
export const battle = signal<Battle | null>(null);
export const hasFighters = computed(() => battle.value !== null);
/** The calls, with the page's own orders among them. */
export const radio = signal<Call[]>([]);
export const doors = signal<Door[]>([]);
/** The last few calls, for bubbles that stay until then by the page's clock. */
export let voices: (Call & { until: number })[] = [];
/** `shownAt` is by the page's clock, since a shot is over before the page hears of it. */
export let tracers: (Shot & { shownAt: number })[] = [];

/** Whoever speaks and shoots for the user. */
export const commander = computed(() => {
  const players =
    battle.value?.fighters.filter((fighter) => fighter.player && fighter.condition !== 'dead') ?? [];
  return players.find(({ person }) => person === player.value) ?? players[0];
});
export const ownSide = computed(
  () => commander.value?.side ?? battle.value?.fighters.find(({ team }) => team)?.side,
);
export const teams = computed(() => [
  ...new Set(battle.value?.fighters.flatMap(({ side, team }) => (side === ownSide.value && team) || [])),
]);

export function pointOf(position: Triple): Point {
  const [x, y, z] = fromGame(position);
  return { x, y, z };
}

export function fighterNamed(name: string): Fighter | undefined {
  return battle.value?.fighters.find((fighter) => fighter.name === name);
}

/** Whether the user's side knows of them. */
export function isKnown({ name, side, condition }: Fighter): boolean {
  if (side === ownSide.value || condition !== 'fit') return true;
  return battle.value?.contacts.some((known) => known.side === ownSide.value && known.name === name) ?? false;
}

/** In order of number. A line of the page's own has a fraction, which puts it between two calls. */
export function logCalls(calls: Call[]): void {
  if (calls.length > 0)
    radio.value = [...radio.value, ...calls].sort((a, b) => a.number - b.number).slice(-mostLines);
}

function isRecent({ tick }: { tick: number }): boolean {
  return tick > (clock.value?.tick ?? 0) - recentTicks;
}

function hearCalls(calls: Call[]): void {
  logCalls(calls);
  const until = ({ text }: Call) => performance.now() + 1200 + 25 * text.length;
  voices = [...voices, ...calls.filter(isRecent).map((call) => ({ ...call, until: until(call) }))].slice(-3);
}

/** Those that came in one answer are played out at the intervals at which they were fired. */
function seeShots(shots: Shot[]): void {
  const recent = shots.filter(isRecent);
  const first = recent[0]?.tick ?? 0;
  const timed = recent.map((shot) => ({
    ...shot,
    shownAt: performance.now() + Math.min(((shot.tick - first) * 1000) / 60, 250),
  }));
  tracers = [...tracers, ...timed].slice(-64);
}

export function followBattle(): void {
  let [lastCall, lastShot] = [0, 0];
  era.subscribe(() => {
    lastCall = lastShot = 0;
    radio.value = [];
    tracers = [];
    voices = [];
  });
  const see = (answer: Battle) => (battle.value = answer.fighters.length > 0 ? answer : null);
  keepAsking(3000, (ask) => hasFighters.value || ask('squad', see));
  keepAsking(220, (ask) => hasFighters.value && ask('squad', see));
  keepAsking(450, (ask) => {
    if (hasFighters.value) ask<{ doors: Door[] }>('ways', (ways) => (doors.value = ways.doors));
  });
  keepAsking(0, (ask) => {
    if (!hasFighters.value) return;
    const askedIn = era.value;
    ask<{ calls: Call[] }>(`squad/radio/${lastCall}`, ({ calls }) => {
      if (askedIn !== era.value) return;
      lastCall = calls.at(-1)?.number ?? lastCall;
      hearCalls(calls.filter(({ side }) => side === ownSide.value));
    });
    ask<{ shots: Shot[] }>(`squad/shots/${lastShot}`, ({ shots }) => {
      if (askedIn !== era.value) return;
      lastShot = shots.at(-1)?.number ?? lastShot;
      seeShots(shots);
    });
  });
}
