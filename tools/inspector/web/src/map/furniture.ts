/** Little pictures of objects. They are only decoration: a kind that is not here is drawn as a crate. */
import { lot } from '../geometry';
import type { Thing } from './things';

type Pen = CanvasRenderingContext2D;

const [wood, darkWood, stone, china, water] = ['#c99a62', '#94673f', '#a8a49c', '#f7f7f2', '#7cc0dc'];

function slab(pen: Pen, colour: string, width: number, depth: number, x = 0, z = 0, corner = 0.07): void {
  pen.beginPath();
  pen.roundRect(x - width / 2, z - depth / 2, width, depth, corner);
  pen.fillStyle = colour;
  pen.fill();
  pen.stroke();
}

function disc(pen: Pen, colour: string, across: number, x = 0, z = 0): void {
  slab(pen, colour, across, across, x, z, across / 2);
}

function cloth(thing: Thing): string {
  return `hsl(${[5, 28, 150, 205, 265, 340][Math.floor(lot(thing.id) * 6)] ?? 0} 42% 62%)`;
}

function bed(pen: Pen, thing: Thing): void {
  const width = 0.3 + 0.6 * thing.slots;
  slab(pen, china, width, 1.7);
  slab(pen, cloth(thing), width, 1.2, 0, 0.25);
}

function desk(pen: Pen): void {
  slab(pen, wood, 1.2, 0.6);
  slab(pen, china, 0.3, 0.35, -0.2, 0, 0.01);
}

function shelf(pen: Pen, thing: Thing): void {
  slab(pen, darkWood, 1.5, 0.45);
  for (let i = 0; i < 5; i++)
    slab(pen, `hsl(${lot(thing.id + i) * 360} 45% 62%)`, 0.2, 0.28, (i - 2) * 0.27, 0, 0.02);
}

function basin(pen: Pen, colour: string, across: number): void {
  disc(pen, colour, across);
  disc(pen, water, across * 0.6);
}

const pictures = new Map<string, (pen: Pen, thing: Thing) => void>(
  Object.entries({
    bed,
    double_bed: bed,
    desk,
    pupil_desk: desk,
    lectern: desk,
    shelf,
    bookshelf: shelf,
    toilet: (pen: Pen) => basin(pen, china, 0.5),
    well: (pen: Pen) => basin(pen, stone, 1.3),
    seat: (pen: Pen) => disc(pen, darkWood, 0.5),
    bench: (pen: Pen) => slab(pen, wood, 2.2, 0.55),
    counter: (pen: Pen) => slab(pen, darkWood, 1.7, 0.6),
    workbench: (pen: Pen) => slab(pen, wood, 1.7, 0.7),
    stage: (pen: Pen) => slab(pen, '#b5654f', 2.8, 1.7),
    altar: (pen: Pen) => slab(pen, '#e6d9a8', 1.4, 0.7),
    noticeboard: (pen: Pen) => slab(pen, '#e8d7ae', 1.4, 0.25),
    sofa: (pen: Pen, thing: Thing) => slab(pen, cloth(thing), 1.9, 0.75, 0, 0, 0.22),
    sink(pen: Pen) {
      slab(pen, china, 0.65, 0.5);
      disc(pen, water, 0.3);
    },
    shower(pen: Pen) {
      slab(pen, '#cfe8f0', 0.85, 0.85);
      disc(pen, stone, 0.16);
    },
    stove(pen: Pen) {
      slab(pen, '#5d5a58', 0.8, 0.6);
      for (const x of [-0.19, 0.19]) disc(pen, '#e8834a', 0.24, x);
    },
    fireplace(pen: Pen) {
      slab(pen, stone, 1.2, 0.6);
      disc(pen, '#f29134', 0.4);
    },
    table(pen: Pen) {
      disc(pen, wood, 1.1);
      disc(pen, china, 0.3);
    },
    garden(pen: Pen) {
      slab(pen, '#9b7a52', 1.9, 1.1, 0, 0, 0.15);
      for (let i = 0; i < 8; i++) disc(pen, '#79b356', 0.28, (i % 4) * 0.43 - 0.65, i < 4 ? -0.24 : 0.24);
    },
  }),
);

function crate(pen: Pen, { kind }: Thing): void {
  slab(pen, `hsl(${lot(kind) * 360} 35% 66%)`, 0.8, 0.8, 0, 0, 0.14);
  pen.scale(0.05, 0.05);
  pen.fillStyle = '#33291f';
  pen.font = 'bold 11px sans-serif';
  pen.textAlign = 'center';
  pen.fillText(kind.charAt(0).toUpperCase(), 0, 4);
}

/** Along its row of seats, or else across the way that its one user faces, or else square to the room. */
function angleOf({ spots: [first, second], x, z, angle }: Thing): number {
  const quarter = Math.PI / 2;
  const wanted =
    first && second
      ? Math.atan2(second.z - first.z, second.x - first.x)
      : first && Math.hypot(first.x - x, first.z - z) > 0.2
        ? Math.atan2(first.z - z, first.x - x) - quarter
        : angle;
  return angle + Math.round((wanted - angle) / quarter) * quarter;
}

/** The pen is in metres. */
export function drawFurniture(pen: Pen, thing: Thing): void {
  pen.save();
  pen.strokeStyle = '#4a3a2c88';
  pen.lineWidth = 0.04;
  if (thing.kind === 'table') for (const { x, z } of thing.spots) disc(pen, darkWood, 0.38, x, z);
  pen.translate(thing.x, thing.z);
  pen.rotate(angleOf(thing));
  (pictures.get(thing.kind) ?? crate)(pen, thing);
  pen.restore();
}
