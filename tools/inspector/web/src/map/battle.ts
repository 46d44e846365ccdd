/** Draws a fight: doors, sectors, paths, fighters, shots and grenades, and what orders were taken to mean. */
import {
  boxOf,
  distance,
  grown,
  isIn,
  least,
  lot,
  middleOf,
  overlap,
  type Box,
  type Point,
  type Spot,
} from '../geometry';
import type { Pair, Triple } from '../link/answers';
import type { Battle, Fighter, Grenade, Party, Target } from '../link/battle';
import {
  battle,
  commander,
  doors,
  fighterNamed,
  isKnown,
  ownSide,
  pointOf,
  tracers,
  voices,
} from '../state/battle';
import { followed, selectedPerson, storey } from '../state/focus';
import { atlas, pace } from '../state/world';
import { capitalised, listed } from '../words';
import { camera, inMetres } from './camera';
import {
  isCommanding,
  isOnShownStorey,
  isPlaceName,
  isShown,
  pinned,
  pointed,
  whereIs,
  whereNow,
} from './gaze';
import type { Lettering, StyleName } from './lettering';
import { stroke } from './overlays';
import { drawHalo, figureRadius, spriteOf } from './people';
import { colourOfTeam, hostileColour, markOfFighter } from './sides';

type Pen = CanvasRenderingContext2D;

const ink = '#1c1a22';
const sectorMetres = 4.5;
const tracerMs = 450;
/** The opacity of what is on another storey. */
const elsewhere = 0.45;
const compass: Pair[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Takes in every fighter, clear of the controls above and the suggestions below. */
export function frameBattle({ fighters }: Battle): void {
  const spots = fighters.map(({ position }) => pointOf(position));
  const box = grown(boxOf(spots.map(({ x, z }): Pair => [x, z])), 3);
  const depth = box.z1 - box.z0;
  const framed = { ...box, z0: box.z0 - 0.2 * depth, z1: box.z1 + 0.2 * depth };
  followed.value = null;
  camera.jumpTo(middleOf(framed), Math.min(camera.scaleToFit(framed) / 0.94, 30));
}

function angleOf(vector: Triple): number {
  const [from, to] = [pointOf([0, 0, 0]), pointOf(vector)];
  return Math.atan2(to.z - from.z, to.x - from.x);
}

function disc(pen: Pen, { x, z }: Spot, radius: number): void {
  pen.beginPath();
  pen.arc(x, z, radius, 0, 2 * Math.PI);
}

function glow(pen: Pen, { x, z }: Spot, radius: number, colour: string, alphas: string[]): CanvasGradient {
  const gradient = pen.createRadialGradient(x, z, 0, x, z, radius);
  alphas.forEach((alpha, i) => gradient.addColorStop(i / (alphas.length - 1), colour + alpha));
  return gradient;
}

/** A shut door bars its opening, and an open one stands at right angles to it. */
function drawDoors(pen: Pen): void {
  for (const { jambs, shut, state } of doors.peek()) {
    const [hinge, latch] = [pointOf(jambs[0]), pointOf(jambs[1])];
    if (!isOnShownStorey(hinge)) continue;
    const [x, z] = [latch.x - hinge.x, latch.z - hinge.z];
    pen.beginPath();
    pen.moveTo(hinge.x, hinge.z);
    if (shut) pen.lineTo(latch.x, latch.z);
    else pen.lineTo(hinge.x + z * 0.7, hinge.z - x * 0.7);
    const pixels = Math.max(camera.scale * (shut ? 0.22 : 0.1), 2);
    stroke(pen, ink, pixels + 2);
    stroke(pen, state === 'locked' ? '#d9534a' : '#e39b45', pixels);
  }
}

function drawLandmarks(pen: Pen, { landmarks }: Battle): void {
  for (const { name, at, radius } of landmarks) {
    if (radius > 1 || isPlaceName(name) || !isOnShownStorey(pointOf(at))) continue;
    disc(pen, pointOf(at), 2.6 / camera.scale);
    pen.fillStyle = '#fffaee';
    pen.fill();
    stroke(pen, '#4f4037', 1.2);
  }
}

function drawSectors(pen: Pen, { fighters }: Battle): void {
  for (const fighter of fighters) {
    const at = whereIs(fighter);
    if (!fighter.team || fighter.condition !== 'fit' || !isOnShownStorey(at)) continue;
    const [middle, half] = [angleOf(fighter.sector), (fighter.sector_degrees * Math.PI) / 360];
    const colour = markOfFighter(fighter).colour;
    const radius = sectorMetres * (fighter.person === selectedPerson.peek() ? 2 : 1);
    pen.beginPath();
    pen.moveTo(at.x, at.z);
    pen.arc(at.x, at.z, radius, middle - half, middle + half);
    pen.closePath();
    pen.fillStyle = glow(pen, at, radius, colour, ['bb', '66', '22']);
    pen.fill();
    stroke(pen, `${colour}cc`, 1);
  }
}

/** What is left of their way, from whoever leads. */
function drawPath(pen: Pen, { members, stage, path }: Party): void {
  const leader = members.map(fighterNamed).find((member) => member?.condition === 'fit');
  if (!leader || stage !== 'travelling' || path.length < 2) return;
  const [at, corners] = [whereIs(leader), path.map(pointOf)];
  const detour = (i: number) => {
    const [from = at, to = at] = [corners[i - 1], corners[i]];
    const apart = (a: Point, b: Point) => distance(a, b) + Math.abs(a.y - b.y);
    return apart(from, at) + apart(at, to) - apart(from, to);
  };
  pen.beginPath();
  // From the far end, so that the dashes stand still.
  for (const { x, z } of [...corners.slice(least([...corners.keys()].slice(1), detour)).reverse(), at])
    pen.lineTo(x, z);
  stroke(pen, `${ink}aa`, 4.5, [6, 7]);
  stroke(pen, colourOfTeam(leader.team), 2.5, [6, 7]);
}

function drawTracers(pen: Pen): void {
  for (const { by, from, to, hit, shownAt } of tracers) {
    const age = (performance.now() - shownAt) / tracerMs;
    if (age < 0 || age > 1) continue;
    const [muzzle, end] = [pointOf(from), pointOf(to)];
    pen.globalAlpha = (1 - age * age) * (isOnShownStorey(muzzle) || isOnShownStorey(end) ? 1 : elsewhere);
    pen.beginPath();
    pen.moveTo(muzzle.x, muzzle.z);
    pen.lineTo(end.x, end.z);
    stroke(pen, `${ink}66`, 3.5);
    stroke(pen, fighterNamed(by)?.side === ownSide.peek() ? '#fff3a8' : hostileColour, 1.8);
    if (!hit) continue;
    disc(pen, end, (6 + 12 * age) / camera.scale);
    stroke(pen, hostileColour, 2.5);
  }
  pen.globalAlpha = 1;
}

function drawGrenade(pen: Pen, { position, radius, burst, screens }: Grenade): void {
  const at = pointOf(position);
  pen.globalAlpha = isOnShownStorey(at) ? 1 : elsewhere;
  if (!burst) {
    disc(pen, at, radius);
    stroke(pen, `${ink}88`, 1.2, [3, 5]);
    disc(pen, at, 4 / camera.scale);
    pen.fillStyle = screens ? '#dfe3e8' : '#fff3a8';
    pen.fill();
    stroke(pen, ink, 1.5);
  } else if (screens) {
    const drift = pace.peek().paused ? 0 : performance.now() / 9000;
    for (let puff = 0; puff < 7; puff++) {
      const [angle, out] = [puff * 1.05 + drift, puff === 6 ? 0 : radius * (0.4 + 0.15 * lot(puff))];
      const middle = { x: at.x + out * Math.cos(angle), z: at.z + out * Math.sin(angle) };
      disc(pen, middle, radius * 0.65);
      pen.fillStyle = glow(pen, middle, radius * 0.65, '#e9ecf0', ['cc', 'aa', '00']);
      pen.fill();
    }
  } else {
    disc(pen, at, radius);
    pen.fillStyle = glow(pen, at, radius, '#fffbdc', ['ff', 'd0', '00']);
    pen.fill();
  }
  pen.globalAlpha = 1;
}

/** An arrow for someone on a storey above or below. */
function storeySign({ y }: Point): string {
  const above = (atlas.peek()?.storeyAt(y) ?? 0) - storey.peek();
  return above === 0 ? '' : above > 0 ? ' ↑' : ' ↓';
}

function drawFighter(pen: Pen, fighter: Fighter): void {
  const at = whereIs(fighter);
  const [left, top] = camera.toScreen(at);
  const isFit = fighter.condition === 'fit';
  if (!isShown(fighter)) return;
  const radius = Math.max(figureRadius() * (fighter.crouched ? 0.75 : 0.9), 4);
  pen.globalAlpha = isOnShownStorey(at) ? (isKnown(fighter) ? 1 : 0.55) : isKnown(fighter) ? 0.7 : 0.3;
  if (isFit) {
    const angle = angleOf(fighter.look);
    pen.beginPath();
    pen.moveTo(left + Math.cos(angle) * radius, top + Math.sin(angle) * radius);
    pen.lineTo(left + Math.cos(angle) * radius * 2.1, top + Math.sin(angle) * radius * 2.1);
    Object.assign(pen, { strokeStyle: ink, lineWidth: radius * 0.42 });
    pen.stroke();
  }
  const sprite = spriteOf(markOfFighter(fighter), Math.round(radius * 2) / 2);
  const side = sprite.width / devicePixelRatio;
  pen.drawImage(sprite, left - side / 2, top - side / 2, side, side);
  Object.assign(pen, { font: `700 ${radius * 1.3}px system-ui, sans-serif`, fillStyle: ink });
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle' });
  if (isFit && !fighter.player)
    pen.fillText(
      fighter.stunned ? '✶' : fighter.team.charAt(0).toUpperCase() || storeySign(at).charAt(1),
      left,
      top + 0.5,
    );
  if (isFit && fighter.health < 1) {
    pen.fillRect(left - radius - 1, top + radius + 3, 2 * radius + 2, 4.5);
    pen.fillStyle = fighter.health < 0.5 ? hostileColour : '#7be08f';
    pen.fillRect(left - radius, top + radius + 4, 2 * radius * fighter.health, 2.5);
  }
  pen.globalAlpha = 1;
}

function drawReticle(pen: Pen, spot: Spot, colour: string, radius: number): void {
  const [left, top] = camera.toScreen(spot);
  pen.beginPath();
  pen.arc(left, top, radius, 0, 2 * Math.PI);
  for (const [x, z] of compass) {
    pen.moveTo(left + x * (radius - 3), top + z * (radius - 3));
    pen.lineTo(left + x * (radius + 5), top + z * (radius + 5));
  }
  Object.assign(pen, { strokeStyle: ink, lineWidth: 4.5 }).stroke();
  Object.assign(pen, { strokeStyle: colour, lineWidth: 2 }).stroke();
}

interface Goal {
  target: Target;
  /** Of the parties that it is for. */
  names: string[];
  team: string;
  isLatest: boolean;
}

/** The targets of the latest order, and of earlier errands that are still under way. */
function goalsOf({ order, parties }: Battle): Goal[] {
  const latest = (order?.answers ?? []).filter(({ refused }) => !refused);
  const earlier = parties
    .filter(({ side }) => side === ownSide.peek())
    .flatMap(({ name, members, errands, stage }) =>
      errands.slice(stage === 'settled' ? 1 : 0).map(({ target }) => ({ to: name, members, target })),
    );
  const goals = new Map<string, Goal>();
  [...latest, ...earlier].forEach(({ to, members, target }, i) => {
    if (!target) return;
    const key = target.name + target.at.join();
    const team = fighterNamed(members[0] ?? '')?.team ?? '';
    const goal = goals.get(key) ?? { target, names: [], team, isLatest: i < latest.length };
    goals.set(key, { ...goal, names: [...new Set([...goal.names, capitalised(to)])] });
  });
  return [...goals.values()];
}

function boxAround(spot: Spot, pixels: number): Box {
  return grown(boxOf([camera.toScreen(spot)]), pixels);
}

/** What the latest order was taken to mean, what is pointed at, and who is on the radio. These come before all other words. */
export function placeBattleLabels(lettering: Lettering): void {
  const [fight, thing] = [battle.peek(), pointed.peek()];
  if (!fight) return;
  const goals = goalsOf(fight).filter(({ isLatest }) => isLatest);
  const shunned = [
    ...fight.fighters
      .map(whereIs)
      .filter(isOnShownStorey)
      .map((at) => boxAround(at, figureRadius())),
    ...goals.map(({ target }) => boxAround(pointOf(target.at), 12)),
  ];
  const label = (text: string, style: StyleName, at: Point) =>
    lettering.placeBeside(
      style === 'call' ? text : text + storeySign(at),
      style,
      ...camera.toScreen(at),
      19,
      shunned,
    );
  for (const { target, names } of goals)
    label(`${listed(names)} → ${target.name || 'here'}`, 'target', pointOf(target.at));
  if (thing?.name && isCommanding.peek()) label(thing.name, 'ring', whereNow(thing));
  for (const { from, text, until } of isCommanding.peek() ? voices.toReversed() : []) {
    const speaker = fighterNamed(from);
    if (speaker && until > performance.now()) label(`“${text}”`, 'call', whereIs(speaker));
  }
}

function drawGaze(pen: Pen): void {
  for (const thing of new Set([pointed.peek(), pinned.peek()])) {
    if (!thing) continue;
    const at = whereNow(thing);
    const speaker = commander.peek();
    const isInForce = thing === pointed.peek();
    pen.globalAlpha = isInForce ? 1 : elsewhere;
    if (speaker && isInForce)
      inMetres(pen, () => {
        pen.beginPath();
        for (const { x, z } of [at, whereIs(speaker)]) pen.lineTo(x, z);
        stroke(pen, '#ffffffcc', 1.8, [0.1, 6]);
      });
    drawReticle(pen, at, '#fff', thing.sort === 'ground' || thing.sort === 'room' ? 8 : 13);
  }
  pen.globalAlpha = 1;
}

/** Under the people. */
export function drawBattlefield(pen: Pen): void {
  const fight = battle.peek();
  if (!fight) return;
  inMetres(pen, () => {
    drawSectors(pen, fight);
    drawDoors(pen);
    drawLandmarks(pen, fight);
    for (const party of fight.parties) drawPath(pen, party);
  });
  for (const { target, team, isLatest } of goalsOf(fight))
    drawReticle(pen, pointOf(target.at), colourOfTeam(team), isLatest ? 12 : 8);
}

export function drawBattle(pen: Pen): void {
  const fight = battle.peek();
  if (!fight) return;
  inMetres(pen, () => fight.grenades.forEach((grenade) => drawGrenade(pen, grenade)));
  const rank = (fighter: Fighter) =>
    Number(fighter.condition === 'fit') + 2 * Number(isOnShownStorey(whereIs(fighter)));
  for (const fighter of fight.fighters.toSorted((a, b) => rank(a) - rank(b))) {
    drawFighter(pen, fighter);
    if (fighter.person === selectedPerson.peek())
      drawHalo(pen, ...camera.toScreen(whereIs(fighter)), figureRadius() * 1.4 + 5);
  }
  inMetres(pen, () => drawTracers(pen));
  if (isCommanding.peek()) drawGaze(pen);
}

function isIndoors(spot: Spot): boolean {
  return atlas.peek()?.siteAt(spot, storey.peek())?.outdoors === false;
}

/** What is in an outside wall has open ground a step to one side of it. */
function isOuter(spot: Spot): boolean {
  return !compass.every(([x, z]) => isIndoors({ x: spot.x + x, z: spot.z + z }));
}

/** The names that an order may use, wherever they hide no fighter. Further out, only the chief ones. */
export function placeLandmarkNames(lettering: Lettering): void {
  const fight = battle.peek();
  if (!fight || camera.scale < 7) return;
  for (const at of fight.fighters.map(whereIs).filter(isOnShownStorey))
    lettering.keepClear(...camera.toScreen(at), figureRadius() - 2);
  const labelled = [
    pointed.peek()?.name,
    ...(fight.order?.answers ?? []).map(({ target, refused }) => !refused && target?.name),
  ];
  const rooms = (atlas.peek()?.sites ?? [])
    .filter(({ outdoors, box }) => !outdoors && overlap(box, camera.view))
    .map(({ box: { x0, z0, x1, z1 } }) =>
      boxOf([camera.toScreen({ x: x0, z: z0 }), camera.toScreen({ x: x1, z: z1 })]),
    );
  const ways = doors.peek().map(({ name, position }) => ({ name, at: position, radius: 0 }));
  for (const { name, at, radius } of [...ways, ...fight.landmarks]) {
    const point = pointOf(at);
    if (!isIn(camera.view, point) || !isOnShownStorey(point) || isPlaceName(name)) continue;
    if (labelled.includes(name)) continue;
    if (camera.scale < 34 && (/\d$/.test(name) || !isOuter(point))) continue;
    const [left, top] = camera.toScreen(point);
    if (radius > 1.5) lettering.place(name, 'minor', left, top);
    else lettering.placeBeside(name, 'minor', left, top, 3 + radius * camera.scale * 0.4, rooms);
  }
}
