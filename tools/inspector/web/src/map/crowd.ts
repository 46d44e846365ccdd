/**
 * The people in view. Steered ones are asked for every round. The rest are swept a part of the population at
 * a time, and those of them who are walking are then kept up with by id. Far out, only density is asked for.
 */
import { signal } from '@preact/signals';
import { clamp, distance, encloses, grown, isIn, lot, type Box, type Spot } from '../geometry';
import type { Pair, PersonRow, Rows } from '../link/answers';
import { keepAsking, type Ask } from '../link/asking';
import { noteDoing } from '../state/feed';
import { followed, selectedPerson } from '../state/focus';
import { player } from '../state/player';
import { era, pace, pack, population } from '../state/world';
import { camera } from './camera';
import { askDensity, forgetDensity } from './density';
import { idling, travelling } from './marks';

export class Figure implements Spot {
  x = 0;
  z = 0;
  y = 0;
  facing: Spot = { x: 0, z: 0 };
  action = -1;
  tier = 4;
  isWalking = false;
  isPlayer = false;
  isIndoors = false;
  /** The part of the sweep that last had them. */
  source: number | 'steered' | 'lost' = 'lost';
  seenAt = -Infinity;
  private from: Spot = { x: 0, z: 0 };
  private to: Spot = { x: 0, z: 0 };
  private spanMs = 1;

  constructor(readonly id: number) {}

  get activity(): number {
    return this.isWalking ? travelling : (pack.peek()?.actions[this.action]?.activity ?? idling);
  }

  get isAsleep(): boolean {
    return !this.isWalking && (pack.peek()?.actions[this.action]?.asleep ?? false);
  }

  /** They glide to each sighting in the time that it took to come. */
  see([, x, y, z, faceX, faceZ, action, tier, flags]: PersonRow, now: number): void {
    const gapMs = now - this.seenAt;
    const to = { x: x / 100, z: z / 100 };
    if (flags & 8 && !(flags & 4)) {
      // They have no spot of their own, and would all stand on one point.
      const [angle, radius] = [this.id * 2.4, 0.5 + 0.7 * lot(this.id)];
      to.x += radius * Math.cos(angle);
      to.z += radius * Math.sin(angle);
    }
    const hasJumped = !(distance(this.to, to) < 4 + (gapMs / 1000) * 8 * pace.peek().scale && gapMs < 20_000);
    if (gapMs > 0) {
      if (hasJumped) Object.assign(this, to);
      this.from = { x: this.x, z: this.z };
      this.spanMs = flags & 1 ? clamp(gapMs * 1.2, 100, 8000) : clamp(gapMs, 100, 400);
    }
    this.to = to;
    this.seenAt = now;
    this.y = y / 100;
    this.facing = { x: faceX / 100, z: faceZ / 100 };
    this.action = action;
    this.tier = tier;
    [this.isWalking, this.isPlayer, this.isIndoors] = [(flags & 1) > 0, (flags & 2) > 0, (flags & 4) > 0];
  }

  advance(now: number): void {
    const share = clamp((now - this.seenAt) / this.spanMs, 0, 1);
    this.x = this.from.x + (this.to.x - this.from.x) * share;
    this.z = this.from.z + (this.to.z - this.from.z) * share;
  }
}

const peopleToAPart = 1500;
const mostFigures = 5000;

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

function singledOut(): number[] {
  return [...new Set([selectedPerson.value, followed.value, player.value])].filter((id) => id !== null);
}

function see(row: PersonRow, now: number): Figure {
  const known = figures.get(row[0]);
  const figure = known ?? new Figure(row[0]);
  const was = figure.isWalking ? -1 : figure.action;
  figure.see(row, now);
  figures.set(figure.id, figure);
  const begun =
    known && !figure.isWalking && figure.action !== was ? pack.value?.actions[figure.action] : undefined;
  if (begun) noteDoing(figure.id, `began ${begun.text}.`);
  return figure;
}

function hearFrom(source: Figure['source'], rows: PersonRow[]): void {
  const now = performance.now();
  for (const row of rows) see(row, now).source = source;
  for (const figure of figures.values())
    if (figure.source === source && figure.seenAt !== now) figure.source = 'lost';
}

/** The singled out, then any who have dropped out of a list, and then the walkers who were seen longest ago. */
function keepUp(ask: Ask, isSweptSeldom: boolean): void {
  const now = performance.now();
  const kept = singledOut();
  const others = [...figures.values()].filter(({ id }) => !kept.includes(id));
  const lost = others.filter(({ source }) => source === 'lost');
  for (const { id } of isFarOut.value ? others : lost.filter((figure) => !isIn(camera.view, figure)))
    figures.delete(id);
  const stale = others
    .filter(
      (figure) =>
        figures.has(figure.id) &&
        (figure.source === 'lost' || (isSweptSeldom && figure.isWalking && now - figure.seenAt > 700)),
    )
    .sort((a, b) => a.seenAt - b.seenAt);
  const ids = [...kept, ...stale.slice(0, 24).map(({ id }) => id)];
  if (ids.length === 0) return;
  ask<Rows<PersonRow>>(`sightings/${ids.join()}`, ({ rows }) => {
    const heardAt = performance.now();
    // Those who were in a list of this same round have been seen already.
    for (const row of rows) if (heardAt - (figures.get(row[0])?.seenAt ?? -Infinity) > 40) see(row, heardAt);
    for (const id of ids)
      if (!rows.some((row) => row[0] === id) || (figures.get(id)?.isIndoors && !kept.includes(id)))
        figures.delete(id);
  });
}

function sweep(ask: Ask, part: number, parts: number): void {
  ask<Rows<PersonRow> & { indoors: Pair[] }>(`view/${boxText(watched)}/${part}/${parts}`, (answer) => {
    hearFrom(part, answer.rows);
    indoors.set(part, answer.indoors);
    if (answer.indoors.length === 0 && occupancy.size === 0) return;
    occupancy = new Map();
    for (const [place, count] of [...indoors.values()].flat())
      occupancy.set(place, (occupancy.get(place) ?? 0) + count);
  });
}

/** True if it has moved. */
function moveWatched(): boolean {
  const view = camera.view;
  const span = Math.max(view.x1 - view.x0, view.z1 - view.z0);
  if (encloses(watched, view) && encloses(grown(view, span * 0.45 + 10), watched)) return false;
  watched = grown(view, span * 0.15 + 4);
  return true;
}

export function followCrowd(): void {
  let [parts, nextPart, unswept, sweptAt, crowdedScale] = [1, 0, 0, 0, 0];
  const forget = () => {
    figures.clear();
    indoors.clear();
    forgetDensity();
    unswept = parts;
  };
  era.subscribe(forget);
  keepAsking(0, (ask) => {
    if (!pack.value) return;
    const wanted = Math.max(Math.ceil(population.value / peopleToAPart), 1);
    if (wanted > parts || wanted < parts / 2) {
      parts = wanted;
      forget();
    }
    if (figures.size > mostFigures) crowdedScale = camera.scale;
    const isFar = parts > 1 && camera.scale <= Math.max(crowdedScale, 1.3);
    if (moveWatched() || isFar !== isFarOut.value) unswept = parts;
    isFarOut.value = isFar;

    if (isFar) {
      askDensity(ask, watched, parts);
    } else {
      ask<Rows<PersonRow>>(`view/${boxText(watched)}`, ({ count, rows }) => {
        hearFrom('steered', rows);
        if (count > rows.length) crowdedScale = camera.scale;
      });
      const isDue = performance.now() - sweptAt > 200;
      for (let i = clamp(unswept, isDue ? 1 : 0, 12); i > 0; i--, unswept--) {
        sweep(ask, nextPart++ % parts, parts);
        sweptAt = performance.now();
      }
    }
    keepUp(ask, parts > 2);
  });
}
