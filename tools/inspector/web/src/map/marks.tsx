/** How activities and tiers are told apart: each has a colour, and a shape as well. */
import type { JSX } from 'preact';

export interface Mark {
  colour: string;
  /** An SVG path, about 20 across and centred on 0. */
  shape: string;
}

const circle = 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0';
const ring = `${circle}M-3 0a3 3 0 1 1 6 0a3 3 0 1 1-6 0`;
const square = 'M-7-7H7V7H-7Z';
const diamond = 'M0-10L10 0L0 10L-10 0Z';
const triangle = 'M0-10L9.5 7H-9.5Z';
const wedge = 'M0 10L9.5-7H-9.5Z';
const hexagon = 'M-4.5-8H4.5L9 0L4.5 8H-4.5L-9 0Z';
const star = 'M0-11L3.3-4.5L10.5-3.4L5.3 1.7L6.5 8.9L0 5.5L-6.5 8.9L-5.3 1.7L-10.5-3.4L-3.3-4.5Z';
const cross = 'M-3.5-9H3.5V-3.5H9V3.5H3.5V9H-3.5V3.5H-9V-3.5H-3.5Z';
const heart = 'M0 9.5C-16-1-5-14 0-4.5C5-14 16-1 0 9.5Z';
const moon = 'M3-8.5A9 9 0 1 0 8.5 3A6.5 6.5 0 0 1 3-8.5Z';
const drop = 'M0-11C4-5 7.5-2 7.5 2A7.5 7.5 0 0 1-7.5 2C-7.5-2-4-5 0-11Z';
const house = 'M0-10L8.5-2V8H-8.5V-2Z';
const saltire = 'M-5-8L0-3L5-8L8-5L3 0L8 5L5 8L0 3L-5 8L-8 5L-3 0L-8-5Z';
const crown = 'M-10 8L-11-6L-5-1L0-10L5-1L11-6L10 8Z';

export const shapes = { circle, diamond, cross, heart, saltire, crown };

// The three that every world has come first: free, idle and travel.
const activityMarks: Mark[] = [
  { colour: '#8b93a3', shape: wedge },
  { colour: '#b9bfca', shape: ring },
  { colour: '#f6f1e4', shape: circle },
  { colour: '#7d7be0', shape: moon },
  { colour: '#f29134', shape: diamond },
  { colour: '#5fd0e6', shape: drop },
  { colour: '#3b82e6', shape: square },
  { colour: '#f0d23c', shape: house },
  { colour: '#b98a5e', shape: hexagon },
  { colour: '#f06fae', shape: heart },
  { colour: '#48bd6c', shape: star },
  { colour: '#ee4040', shape: triangle },
  { colour: '#b070e0', shape: cross },
];

export const idling = 1;
export const travelling = 2;

export function markOfActivity(index: number): Mark {
  const shape = activityMarks[(index + Math.floor(index / 13)) % 13]?.shape ?? circle;
  return activityMarks[index] ?? { colour: `hsl(${(index * 137.5) % 360} 65% 58%)`, shape };
}

const tierMarks: Mark[] = [
  { colour: '#ee4040', shape: star },
  { colour: '#f06fae', shape: diamond },
  { colour: '#22c1ae', shape: circle },
  { colour: '#3b82e6', shape: square },
  { colour: '#9aa1ad', shape: triangle },
];

export const tierNames = ['in conversation', 'near', 'steered', 'timed', 'on an itinerary'];

export function markOfTier(tier: number): Mark {
  return tierMarks[tier] ?? { colour: '#fff', shape: ring };
}

export function MarkIcon({ mark }: { mark: Mark }): JSX.Element {
  return (
    <svg class="mark" viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={mark.shape} fill={mark.colour} />
    </svg>
  );
}
