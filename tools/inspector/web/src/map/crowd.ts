/**
 * The people in view. Steered ones are asked for all at once, and the rest a part of the population at a time.
 * The more there are, the less often, so that the cost stays level. Far out, only density is asked for.
 */
import { signal } from '@preact/signals';
import { clamp, encloses, grown, isIn, type Box } from '../geometry';
import type { Pair, PersonRow, Rows } from '../link/answers';
import { keepAsking, roundMs, thrift, type Ask } from '../link/asking';
import { noteDoing } from '../state/feed';
import { followed, selectedPerson } from '../state/focus';
import { player } from '../state/player';
import { era, pack, population, tempo } from '../state/world';
import { camera } from './camera';
import { askDensity, forgetDensity } from './density';
import { Figure } from './figure';

const peopleToAPart = 4000;
const mostFigures = 2500;
/** How much longer each person in view makes the wait for the next sighting. */
const msForEach = { steered: 0.5, walking: 5, still: 0.7 };

export const figures = new Map<number, Figure>();
export const isFarOut = signal(false);
/** By part of the sweep: sealed places, and how many are in each. */
const indoors = new Map<number, Pair[]>();
export let occupancy = new Map<number, number>();
/** A little more than the view, so that it need not change with every move. */
export let watched: Box = { x0: 0, z0: 0, x1: 0, z1: 0 };

export function boxText({ x0, z0, x1, z1 }: Box): string {
  return [Math.floor(x0), Math.floor(z0), Math.ceil(x1), Math.ceil(z1)].join();
}

/** Some may be left over from a wider view. */
function isCrowded(): boolean {
  if (figures.size <= mostFigures) return false;
  return [...figures.values()].filter((figure) => isIn(camera.view, figure)).length > mostFigures / 2;
}

function singledOut(): number[] {
  return [...new Set([selectedPerson.value, followed.value, player.value])].filter((id) => id !== null);
}

/** Real time, as seconds of the world's, with some to spare in case the next answer is late. */
function secondsAhead(ms: number): number {
  return Math.min(Math.round(((ms * 1.25 + roundMs.value) * Math.max(tempo.value, 1)) / 100) / 10, 60);
}

function see(row: PersonRow, now: number, seconds: number): Figure {
  const known = figures.get(row[0]);
  const figure = known ?? new Figure(row[0]);
  const was = figure.isWalking ? -1 : figure.action;
  figure.see(row, now, seconds);
  figures.set(figure.id, figure);
  const begun =
    known && !figure.isWalking && figure.action !== was ? pack.value?.actions[figure.action] : undefined;
  if (begun) noteDoing(figure.id, `began ${begun.text}.`);
  return figure;
}

function hearFrom(source: Figure['source'], rows: PersonRow[], seconds: number): void {
  const now = performance.now();
  const kept = singledOut();
  for (const row of rows) if (!kept.includes(row[0])) see(row, now, seconds).source = source;
  for (const figure of figures.values())
    if (figure.source === source && figure.seenAt !== now) figure.source = 'lost';
}

/** The singled out, and any in view who have dropped out of one list and may be on their way to another. */
function keepUp(ask: Ask): void {
  const kept = singledOut();
  const others = [...figures.values()].filter(({ id }) => !kept.includes(id));
  const lost = others.filter(({ source }) => source === 'lost');
  const now = performance.now();
  const isSought = (figure: Figure) =>
    !isFarOut.value && isIn(camera.view, figure) && now - figure.seenAt < 15_000;
  for (const { id } of isFarOut.value ? others : lost.filter((figure) => !isSought(figure)))
    figures.delete(id);
  const sought = lost
    .filter((figure) => isSought(figure) && now - figure.seenAt > 250)
    .sort((a, b) => a.seenAt - b.seenAt);
  const ids = [...kept, ...sought.slice(0, 12).map(({ id }) => id)];
  if (ids.length === 0) return;
  ask<Rows<PersonRow>>(`sightings/${ids.join()}`, ({ rows }) => {
    const present = new Map(
      rows.map((row) => [row[0], see(row, performance.now(), secondsAhead(roundMs.value))]),
    );
    for (const id of ids)
      if (!present.has(id) || (present.get(id)?.isIndoors && !kept.includes(id))) figures.delete(id);
  });
}

function askSteered(ask: Ask, everyMs: number): void {
  ask<Rows<PersonRow>>(`view/${boxText(watched)}`, ({ rows }) =>
    hearFrom('steered', rows, secondsAhead(everyMs)),
  );
}

function askPart(ask: Ask, part: number, parts: number, seconds: number): void {
  ask<Rows<PersonRow> & { indoors: Pair[] }>(
    `view/${boxText(watched)}/${part}/${parts}/${seconds}`,
    (answer) => {
      hearFrom(part, answer.rows, seconds);
      indoors.set(part, answer.indoors);
      if (answer.indoors.length === 0 && occupancy.size === 0) return;
      occupancy = new Map();
      for (const [place, count] of [...indoors.values()].flat())
        occupancy.set(place, (occupancy.get(place) ?? 0) + count);
    },
  );
}

/** True if it has changed by much. */
function moveWatched(): boolean {
  const view = camera.view;
  const span = Math.max(view.x1 - view.x0, view.z1 - view.z0);
  if (encloses(watched, grown(view, span * 0.03)) && encloses(grown(view, span * 0.3 + 8), watched))
    return false;
  const isNear = encloses(watched, view);
  watched = grown(view, span * 0.08 + 3);
  return !isNear;
}

export function followCrowd(): void {
  /** `owed` is in parts of the sweep. After the view has jumped, that is all of them. */
  let [parts, nextPart, owed, askedAt, steeredAt, crowdedScale] = [1, 0, 0, 0, 0, 0];
  const forget = () => {
    figures.clear();
    indoors.clear();
    forgetDensity();
    owed = parts;
  };
  const askNear = (ask: Ask, now: number) => {
    const wait = { steered: 0, walking: 0, still: 0 };
    for (const { isSteered, isWalking } of figures.values()) {
      const kind = isSteered ? 'steered' : isWalking ? 'walking' : 'still';
      wait[kind] += msForEach[kind] * thrift();
    }
    if (now - steeredAt >= wait.steered - roundMs.value / 2) {
      steeredAt = now;
      askSteered(ask, Math.max(wait.steered, roundMs.value));
    }
    const lapMs = clamp(wait.walking + wait.still + (parts - 1) * 80 * thrift(), 300, 20_000);
    owed = Math.min(owed + (parts * (now - askedAt)) / lapMs, parts);
    for (let asked = 0; owed >= 1 && asked < 5; asked++, owed--)
      askPart(ask, nextPart++ % parts, parts, secondsAhead(lapMs));
  };
  era.subscribe(forget);
  keepAsking(0, (ask) => {
    if (!pack.value) return;
    const wanted = Math.max(Math.ceil(population.value / peopleToAPart), 1);
    if (wanted > parts || wanted < parts / 2) {
      parts = wanted;
      forget();
    }
    roundMs.value = parts > 1 && !figures.get(player.value ?? -1)?.isWalking ? 250 : 120;
    if (isCrowded()) crowdedScale = camera.scale;
    if (camera.scale > 3 * crowdedScale) crowdedScale = 0;
    const isFar = camera.scale <= Math.max(crowdedScale, parts > 1 ? 1.3 : 0);
    if (moveWatched() || isFar !== isFarOut.value) owed = parts;
    isFarOut.value = isFar;
    if (isFar) askDensity(ask, watched, Math.ceil(population.value / 1500));
    else askNear(ask, performance.now());
    askedAt = performance.now();
    keepUp(ask);
  });
}
