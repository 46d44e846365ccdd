/** Day, night and weather. */
import { clamp, isIn, grown, lot, type Spot } from '../geometry';
import type { Triple } from '../link/answers';
import type { Atlas, Site } from '../state/atlas';
import { clock, minuteNow } from '../state/world';
import { camera, newPen, prefersStillness } from './camera';
import { premises, survey } from './city/survey';
import { occupancy } from './crowd';
import type { Figure } from './figure';

type Pen = CanvasRenderingContext2D;

const night: Triple = [74, 86, 142];
const noon: Triple = [255, 255, 255];
const light: [hour: number, colour: Triple][] = [
  [0, night],
  [4.5, night],
  [6, [226, 176, 172]],
  [7.5, noon],
  [17.5, noon],
  [19.3, [248, 190, 150]],
  [21, night],
  [24, night],
];

/** Lamplight is gathered on a coarse sheet, which then tints the map. */
const coarseness = 4;
const lamps = newPen();
const glow = newPen(64, 64);
const fade = glow.createRadialGradient(32, 32, 2, 32, 32, 32);
fade.addColorStop(0, '#ffe2a8');
fade.addColorStop(0.45, '#ffce8099');
fade.addColorStop(1, '#ffc06000');
glow.fillStyle = fade;
glow.fillRect(0, 0, 64, 64);

function daylightAt(hour: number): Triple {
  const next = light.findIndex(([at]) => at > hour);
  const [[from, a] = [0, noon], [to, b] = [24, noon]] = light.slice(next - 1);
  const mix = (i: 0 | 1 | 2) => a[i] + ((b[i] - a[i]) * (hour - from)) / (to - from);
  return [mix(0), mix(1), mix(2)];
}

function lightLamp(spot: Spot, metres: number, strength: number): void {
  const [left, top] = camera.toScreen(spot);
  const radius = Math.max(metres * camera.scale, 5) / coarseness;
  lamps.globalAlpha = strength;
  lamps.drawImage(glow.canvas, left / coarseness - radius, top / coarseness - radius, 2 * radius, 2 * radius);
}

/** The buildings in view that a power cut has reached. Which network that is, is guessed from its name. */
function unlitSites(): Site[] {
  const network = survey.peek().networks.findIndex((name) => /power|light|electric/.test(name));
  return premises.peek().flatMap(({ site, supplies }) => ((supplies[network] ?? 1) < 0.5 ? [site] : []));
}

/** Whoever is awake has a light by them, and so has the door of each public or occupied place, unless its power is off. */
export function drawNight(pen: Pen, atlas: Atlas, people: Figure[]): void {
  const colour = daylightAt(minuteNow.peek() / 60);
  if (Math.min(...colour) >= 254) return;
  const darkness = clamp((255 - colour[1]) / (255 - night[1]), 0, 1) ** 1.5;
  lamps.canvas.width = Math.ceil(camera.width / coarseness);
  lamps.canvas.height = Math.ceil(camera.height / coarseness);
  lamps.fillStyle = `rgb(${colour.join()})`;
  lamps.fillRect(0, 0, lamps.canvas.width, lamps.canvas.height);
  const view = grown(camera.view, 8);
  const unlit = unlitSites();
  const isLit = (spot: Spot) => !unlit.some(({ box }) => isIn(grown(box, 2), spot));
  const doors = atlas.sites.filter(
    ({ id, venue, home, door: [x, , z] }) =>
      id === venue && (!home || occupancy.has(id)) && isIn(view, { x, z }) && isLit({ x, z }),
  );
  for (const { door } of doors.slice(0, 500)) lightLamp({ x: door[0], z: door[2] }, 5, darkness * 0.55);
  for (const figure of people.slice(0, 500))
    if (!figure.isAsleep && isLit(figure)) lightLamp(figure, figure.isWalking ? 3.5 : 5, darkness * 0.9);
  pen.globalCompositeOperation = 'multiply';
  pen.drawImage(lamps.canvas, 0, 0, lamps.canvas.width * coarseness, lamps.canvas.height * coarseness);
  pen.globalCompositeOperation = 'source-over';
}

/** `seconds` stand still while the world is paused. */
export function drawWeather(pen: Pen, atlas: Atlas, seconds: number): void {
  const kind = clock.peek()?.weather ?? '';
  const isSnow = kind.includes('snow');
  if (!isSnow && !/rain|storm/.test(kind)) return;
  const fallen = prefersStillness.matches ? 0 : seconds * (isSnow ? 0.07 : 0.9);
  pen.beginPath();
  for (let i = 0; i < 90; i++) {
    const share = (lot(`y${i}`) + fallen) % 1;
    const [left, top] = [((lot(i) + 1 - share * 0.12) % 1) * camera.width, share * camera.height];
    if (!isIn(atlas.bounds, camera.toWorld(left, top))) continue;
    pen.moveTo(left, top);
    pen.lineTo(left - (isSnow ? 0.1 : 2), top + (isSnow ? 0.1 : 13));
  }
  Object.assign(pen, {
    strokeStyle: isSnow ? '#ffffffdd' : '#4d6f9a55',
    lineWidth: isSnow ? 4 : 1.2,
    lineCap: 'round',
  });
  pen.stroke();
}
