/** What can be laid over the map: the navmesh, routes, reservations, the reach of each tier, and what agents sense. */
import { distance, type Spot } from '../geometry';
import type { Person, Triple } from '../link/answers';
import { keepAsking } from '../link/asking';
import { overlays, selectedPerson, selectedPlace, storey } from '../state/focus';
import { bound } from '../state/player';
import { atlas, fromGame, tempo, tiers } from '../state/world';
import { camera, inMetres } from './camera';
import { figures, isFarOut } from './crowd';
import { Layer } from './layer';
import type { Lettering } from './lettering';
import { markOfTier } from './marks';
import { things } from './things';
import { traceTrail } from './trail';

type Pen = CanvasRenderingContext2D;

export const navmesh = new Layer(1 << 1, 20_000);
const routes = new Layer(1 << 5, 500);
const withLabels = 1 << 9;
const labelled = {
  ways: new Layer((1 << 10) | withLabels, 500),
  senses: new Layer((1 << 11) | withLabels, 150),
  queries: new Layer((1 << 12) | withLabels, 400),
};
let selectedRoute: { person: number; corners: Spot[] } | null = null;

export function followOverlays(): void {
  let trip: Person | null = null;
  let asked = { key: '', at: 0 };
  keepAsking(0, () => {
    navmesh.refresh(overlays.value.navmesh);
    routes.refresh(overlays.value.routes && !isFarOut.value);
    for (const [key, layer] of Object.entries(labelled))
      layer.refresh(overlays.value[key as keyof typeof labelled] && !isFarOut.value);
  });
  keepAsking(0, (ask) => {
    const figure = figures.get(selectedPerson.value ?? -1);
    if (!figure?.isWalking || figure.isPlayer) return void (trip = selectedRoute = null);
    const key = `${figure.id} ${figure.action}`;
    if (trip) {
      const { id: person, position, destination } = trip;
      ask<{ points: Triple[] }>(`route/${position.join()}/${destination.join()}`, ({ points }) => {
        selectedRoute = { person, corners: points.map(fromGame).map(([x, , z]) => ({ x, z })) };
      });
      trip = null;
    } else if (key !== asked.key || performance.now() - asked.at > 3000 / Math.max(tempo.value, 1)) {
      if (key !== asked.key) selectedRoute = null;
      asked = { key, at: performance.now() };
      ask<Person>(`people/${figure.id}`, (answer) => (trip = answer.control === 'own_mind' ? answer : null));
    }
  });
}

/** Onto the scenery, in metres, since it seldom changes. */
export function paintNavmesh(pen: Pen, scale: number): void {
  for (const [colour, path] of navmesh.paths) {
    Object.assign(pen, { fillStyle: `${colour}88`, strokeStyle: '#1d5c8a99', lineWidth: 0.7 / scale });
    pen.fill(path);
    pen.stroke(path);
  }
}

export function stroke(pen: Pen, colour: string, pixels: number, dashes: number[] = [], path?: Path2D): void {
  Object.assign(pen, {
    strokeStyle: colour,
    lineWidth: pixels / camera.scale,
    lineJoin: 'round',
    lineCap: 'round',
  });
  pen.setLineDash(dashes.map((dash) => dash / camera.scale));
  if (path) pen.stroke(path);
  else pen.stroke();
}

function hasPassed(walker: Spot, from: Spot, to: Spot): boolean {
  return distance(walker, to) < 1 || distance(walker, from) > distance(to, from);
}

function drawSelectedRoute(pen: Pen): void {
  const figure = figures.get(selectedPerson.peek() ?? -1);
  if (!figure?.isWalking || selectedRoute?.person !== figure.id) return;
  pen.beginPath();
  const { corners } = selectedRoute;
  for (
    let [from, to] = corners;
    from && to && corners.length > 2 && hasPassed(figure, from, to);
    [from, to] = corners
  )
    corners.shift();
  // From the far end, so that the dashes stand still.
  for (const { x, z } of [...corners.slice(1).reverse(), figure]) pen.lineTo(x, z);
  stroke(pen, '#1c1a2299', 5, [0.1, 8]);
  stroke(pen, '#ffc857', 3.2, [0.1, 8]);
}

/** A held slot is a full dot with a line to its holder, and a free one is an empty ring. */
function drawReservations(pen: Pen): void {
  const [free, held] = [new Path2D(), new Path2D()];
  const radius = Math.max(0.13, 2 / camera.scale);
  pen.beginPath();
  for (const thing of things) {
    if (atlas.peek()?.storeyAt(thing.y) !== storey.peek()) continue;
    const shown = Math.min(thing.slots, 8);
    for (let slot = 0; slot < shown; slot++) {
      const x = thing.x + (slot - (shown - 1) / 2) * radius * 2.6;
      const dots = slot < thing.holders.length ? held : free;
      dots.moveTo(x + radius, thing.z);
      dots.arc(x, thing.z, radius, 0, 2 * Math.PI);
    }
    for (const holder of thing.holders.flatMap((id) => figures.get(id) ?? [])) {
      pen.moveTo(thing.x, thing.z);
      pen.lineTo(holder.x, holder.z);
    }
  }
  stroke(pen, '#c2272dcc', 1.4, [5, 3]);
  stroke(pen, '#17692f', 1.3, [], free);
  pen.fillStyle = '#c2272d';
  pen.fill(held);
}

function drawRings(pen: Pen, lettering: Lettering): void {
  for (const observer of tiers.peek().observers) {
    const [x, , z] = fromGame(observer.position);
    const middle = figures.get(observer.player ?? -1) ?? { x, z };
    tiers.peek().reach.forEach((reach, tier) => {
      if (reach * camera.scale < 8) return;
      pen.beginPath();
      pen.arc(middle.x, middle.z, reach, 0, 2 * Math.PI);
      stroke(pen, '#1c1a2266', 4);
      stroke(pen, markOfTier(tier).colour, 2);
      lettering.place(
        `tier ${tier} · ${Math.round(reach)} m`,
        'ring',
        ...camera.toScreen({ x: middle.x, z: middle.z + reach }),
      );
    });
  }
}

export function drawOverlays(pen: Pen, lettering: Lettering): void {
  const shown = overlays.peek();
  inMetres(pen, () => {
    const place = atlas.peek()?.sites[selectedPlace.peek() ?? -1];
    if (place) stroke(pen, '#ffc857', 3, [], place.path);
    for (const [, path] of routes.paths) stroke(pen, '#5b34b8aa', 1.4, [], path);
    for (const { paths, labels } of Object.values(labelled)) {
      for (const [colour, path] of paths) stroke(pen, colour, 2, [], path);
      for (const [text, spot] of labels) lettering.place(text, 'ring', ...camera.toScreen(spot));
    }
    if (shown.reservations && !isFarOut.peek()) drawReservations(pen);
    if (shown.rings) drawRings(pen, lettering);
    traceTrail(pen, lettering);
    stroke(pen, '#b0186e', 2);
    drawSelectedRoute(pen);
    const goal = bound.peek();
    if (!goal) return;
    pen.beginPath();
    pen.arc(goal.x, goal.z, 7 / camera.scale, 0, 2 * Math.PI);
    stroke(pen, '#1c1a22', 2, [3, 4]);
  });
}
