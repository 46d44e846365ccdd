/** One frame of the map, from the ground up. */
import { distance } from '../geometry';
import type { Atlas } from '../state/atlas';
import { battle } from '../state/battle';
import { cityOverlay } from '../state/city';
import { followed, storey, tool } from '../state/focus';
import { levelStoreyOf } from '../state/interiors';
import { isCountry } from '../state/neighbours';
import { bound, player } from '../state/player';
import { isTourRunning } from '../state/tour';
import { atlas, pace, tempo } from '../state/world';
import { spaced } from '../words';
import { drawBackcloth } from './backcloth';
import { drawBattle, drawBattlefield, placeBattleLabels, placeLandmarkNames } from './battle';
import { camera } from './camera';
import { drawFabric, drawGoingsOn } from './city/fabric';
import { drawCityOverlay, placeFigures } from './city/tints';
import { drawLand } from './country/land';
import { placeAt } from './country/places';
import { advanceCarriers, drawVillages } from './country/villages';
import { figures, isFarOut } from './crowd';
import { drawDensity } from './density';
import { hoverOver, isCommanding } from './gaze';
import { drawInteriors, placeRoomNames } from './indoors/plan';
import { Lettering } from './lettering';
import { drawOverlays } from './overlays';
import { drawHalo, drawPeople, figuresInView, placeBubbles, placeChiefBubbles } from './people';
import { hover } from './pointer';
import { placeSigns } from './signs';
import { drawNight, drawWeather } from './sky';
import { figureAt, thingAt } from './tools';

type Pen = CanvasRenderingContext2D;

function move(seconds: number, worldSeconds: number): void {
  for (const figure of figures.values()) figure.advance(seconds, worldSeconds);
  advanceCarriers(worldSeconds);
  const target = figures.get(followed.peek() ?? -1);
  if (target) {
    camera.glideTo(target);
    storey.value = levelStoreyOf(target);
  }
  camera.advance(seconds);
  const walker = figures.get(player.peek() ?? -1);
  if (walker && distance(walker, bound.peek() ?? walker) < 1) bound.value = null;
}

/** What the tool would strike. For the keyboard, that is whatever is in the middle. */
function drawAim(pen: Pen, lettering: Lettering): void {
  const isKeyboard = !hover && pen.canvas.matches(':focus-visible');
  const aim = isKeyboard ? ([camera.width / 2, camera.height / 2] as const) : hover;
  if (!aim) return;
  const held = tool.peek();
  const spot = camera.toWorld(...aim);
  const thing = figureAt(spot) ? undefined : thingAt(spot);
  if (thing && camera.scale > 8) {
    const [left, top] = camera.toScreen(thing);
    lettering.place(
      `${spaced(thing.kind)} · ${thing.holders.length} of ${thing.slots} taken`,
      'doing',
      left,
      top - 8,
    );
  }
  if (held.name === 'event' && held.radius > 0) drawHalo(pen, ...aim, held.radius * camera.scale);
  if (isKeyboard && followed.peek() === null) drawHalo(pen, ...aim, 5);
}

function drawCountry(pen: Pen): void {
  const lettering = new Lettering();
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  drawLand(pen);
  drawVillages(pen, lettering);
  if (!hover && pen.canvas.matches(':focus-visible')) drawHalo(pen, camera.width / 2, camera.height / 2, 5);
  lettering.draw(pen);
  pen.canvas.style.cursor = hover && placeAt(camera.toWorld(...hover)) ? 'pointer' : 'grab';
}

function draw(pen: Pen, level: Atlas, worldSeconds: number): void {
  const lettering = new Lettering();
  const people = figuresInView();
  const fighters = new Set(battle.peek()?.fighters.map(({ person }) => person));
  const bystanders = people.filter(({ id }) => !fighters.has(id));
  hoverOver(hover && camera.toWorld(...hover));
  const pointedAt = hover && !isCommanding.peek() ? figureAt(camera.toWorld(...hover)) : undefined;
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  drawBackcloth(pen, level);
  const isOverlaid = cityOverlay.peek() !== null;
  if (isOverlaid) drawCityOverlay(pen, level, lettering);
  else {
    drawFabric(pen, level);
    drawInteriors(pen, level);
    drawNight(pen, level, people);
    if (isFarOut.peek()) drawDensity(pen);
    drawGoingsOn(pen, level, lettering, worldSeconds);
  }
  placeBattleLabels(lettering);
  placeChiefBubbles(lettering, isCommanding.peek() ? bystanders : people, pointedAt);
  drawBattlefield(pen);
  drawOverlays(pen, lettering);
  drawPeople(pen, bystanders);
  drawBattle(pen);
  if (!isOverlaid) drawWeather(pen, level, worldSeconds);
  drawAim(pen, lettering);
  placeLandmarkNames(lettering);
  placeSigns(level, lettering);
  placeBubbles(lettering, bystanders);
  if (isOverlaid) placeFigures(level, lettering);
  else placeRoomNames(level, lettering);
  lettering.draw(pen);
  pen.canvas.style.cursor =
    tool.peek().name !== 'ask' || isCommanding.peek() ? 'crosshair' : pointedAt ? 'pointer' : 'grab';
}

export function keepDrawing(pen: Pen): void {
  let [last, worldSeconds] = [performance.now(), 0];
  const frame = () => {
    requestAnimationFrame(frame);
    const now = performance.now();
    const seconds = (now - last) / 1000;
    last = now;
    const { canvas } = pen;
    [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
    const [width, height] = [
      Math.round(camera.width * devicePixelRatio),
      Math.round(camera.height * devicePixelRatio),
    ];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const level = atlas.peek();
    if (!level || width * height === 0) return;
    const rate = pace.peek().paused && !isTourRunning.peek() ? 0 : tempo.peek();
    worldSeconds += seconds * Math.min(rate, 1);
    move(seconds, seconds * rate);
    if (isCountry.peek()) drawCountry(pen);
    else draw(pen, level, worldSeconds);
  };
  frame();
}
