/** Puts a part of a `when` that fails into words. What has no wording here is quoted as the pack has it. */
import type { Premise } from '../../link/answers';
import { brief, listed, percent, spaced, timeOfDay } from '../../words';

/** What is so when each is true, and when it is false. */
const truths = new Map<string, [string, string]>([
  ['me.at_home', ['they are at home', 'they are not at home']],
  ['me.at_work', ['they are at work', 'they are not at work']],
  ['me.on_duty', ['they are on duty', 'they are off duty']],
  ['me.walking', ['they are on their way somewhere', 'they are not walking']],
  ['me.asleep', ['they are asleep', 'they are awake']],
  ['me.outdoors', ['they are outdoors', 'they are indoors']],
  ['me.has_partner', ['they have a partner', 'they have no partner']],
  ['me.has_job', ['they have a job', 'they have no job']],
  ['target.outdoors', ['the place is outdoors', 'the place is indoors']],
  ['player.in_sight', ['a player is in sight', 'no player is in sight']],
]);

const nouns = new Map([
  ['time.hour', 'the time'],
  ['schedule.activity', 'what the schedule calls for'],
  ['schedule.next', 'what is next on the schedule'],
  ['schedule.minutes_left', 'the time left on the schedule, in minutes,'],
  ['target.minutes', 'the walk there, in minutes,'],
  ['player.distance', 'the distance to a player, in metres,'],
  ['weather.kind', 'the weather'],
  ['weather.temperature', 'the temperature'],
]);

const comparisons: Record<string, string> = {
  '<': 'below ',
  '<=': 'at most ',
  '>': 'above ',
  '>=': 'at least ',
  '==': '',
  '!=': 'anything but ',
};

function nounOf(symbol: string): string {
  const [family, name = ''] = symbol.split('.').map(spaced);
  const byFamily = { need: `their “${name}” need`, me: `their ${name}`, story: `the story’s “${name}”` }[
    family ?? ''
  ];
  return nouns.get(symbol) ?? byFamily ?? symbol;
}

function valueOf(symbol: string, written: string): string {
  const number = Number(written);
  if (Number.isNaN(number))
    return written.includes(':') ? written : `“${spaced(written.replace(/^['"]|['"]$/g, ''))}”`;
  return symbol.startsWith('need.')
    ? `${percent(number)} met`
    : symbol === 'time.hour'
      ? timeOfDay(Math.round(number * 60))
      : brief(number);
}

function stateOf([symbol, value]: [string, string]): string {
  return truths.get(symbol)?.[value === 'true' ? 0 : 1] ?? `${nounOf(symbol)} is ${valueOf(symbol, value)}`;
}

export function valuesInWords(values: Record<string, string>): string {
  return listed(Object.entries(values).map(stateOf));
}

export function unmetInWords({ condition, values }: Premise): string {
  const read = Object.entries(values);
  const [only] = read;
  if (only && truths.has(condition.replace(/^not\s+/, ''))) return stateOf(only);
  const [, symbol = '', sign = '', limit = ''] =
    /^([\w.]+)\s*([<>]=?|[=!]=)\s*([-\d.:]+|'[^']*'|"[^"]*")$/.exec(condition) ?? [];
  if (only?.[0] !== symbol)
    return read.length > 0
      ? `its condition fails, as ${valuesInWords(values)}`
      : `“${condition}” never holds`;
  if (symbol === 'schedule.activity')
    return sign === '=='
      ? `the schedule calls for ${valueOf(...only)}, not ${valueOf(symbol, limit)}`
      : `the schedule calls for ${valueOf(...only)}`;
  const comparison =
    symbol === 'time.hour' && /[<>]/.test(sign)
      ? sign.startsWith('<')
        ? 'before '
        : 'after '
      : comparisons[sign];
  return `${stateOf(only)}, and must be ${comparison ?? ''}${valueOf(symbol, limit)}`;
}
