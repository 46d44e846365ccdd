/** A choice in plain sentences. The world gives numbers and keys, and the words are made here. */
import { least } from '../../geometry';
import type { Decision, Option, Person, Reason, Why } from '../../link/answers';
import { labelOf } from '../../state/world';
import { capitalised, firstName, percent, spaced } from '../../words';
import { unmetInWords, valuesInWords } from './conditions';

const refusals = new Map([
  ['nowhere', 'they know of nowhere to do it'],
  ['no_company', 'there is nobody here to do it with'],
  ['closed', 'every place for it is closed'],
  ['no_way', 'they lately found no way to get there'],
  ['failed', 'it lately went wrong there'],
  ['reserved', 'the place is reserved for others'],
  ['taken', 'every place for it is taken'],
  ['cannot_pay', 'they cannot pay for it'],
]);

export function scoreText(score: number): string {
  return score > 0 && score < 0.01 ? score.toPrecision(1) : score.toFixed(2);
}

const pastForms: Record<string, string> = {
  is: 'was',
  are: 'were',
  has: 'had',
  have: 'had',
  calls: 'called',
  'must be': 'had to be',
  fails: 'failed',
  know: 'knew',
  cannot: 'could not',
};

/** For the phrases of this file and the next, whose verbs are few. What stands in quotes is the pack's. */
export function inThePast(phrase: string): string {
  return phrase.replace(
    /“[^”]*”|\b(is|are|has|have|calls|must be|fails|know|cannot)\b/g,
    (word) => pastForms[word] ?? word,
  );
}

export function reasonInWords({ about, input, values }: Reason): string {
  if (about === 'appeal') return 'it is worth doing for its own sake';
  if (about === 'invitation') return 'someone has invited them';
  if (about === 'plan') return 'it is the day’s step towards their goal';
  if (about === 'schedule') return 'the schedule calls for it';
  if (about === 'target.minutes')
    return input < 0.5 ? 'it is close at hand' : `it is a ${Math.round(input)}-minute walk away`;
  if (about.startsWith('need.'))
    return `their “${spaced(about.slice(5))}” need is ${input < 0.7 ? 'only ' : ''}${percent(input)} met`;
  const read = valuesInWords(values);
  return read ? `${read} (“${spaced(about)}”)` : `the pack has it down as “${spaced(about)}”`;
}

export function refusalInWords({ refused, unmet }: Option): string {
  // With no player in sight, the distance to one is only a stand-in.
  const isUnseen = unmet.some(({ values }) => values['player.in_sight'] === 'false');
  const told = unmet.filter(({ values }) => !isUnseen || !('player.distance' in values));
  return unmet.length > 0
    ? (told.length > 0 ? told : unmet).map(unmetInWords).join('; also ')
    : (refusals.get(refused) ?? spaced(refused));
}

function chiefDraw({ reasons }: Option): Reason | undefined {
  return least(
    reasons.filter(({ effect }) => effect === 'adds'),
    ({ by }) => -by,
    0,
  );
}

function chiefDrag({ reasons }: Option): Reason | undefined {
  return least(
    reasons.filter(({ effect }) => effect === 'multiplies'),
    ({ by }) => by,
    0.8,
  );
}

/** An appeal is a constant. If that is what won, the cause is whatever let it in, or else that nothing pressed. */
function causeOf(won: Option): string {
  const draw = chiefDraw(won);
  if (!draw) return '';
  if (draw.about !== 'appeal') return `, mostly because ${inThePast(reasonInWords(draw))}`;
  const triggers = valuesInWords(
    Object.assign({}, ...won.met.map(({ values }) => values)) as Record<string, string>,
  );
  const isCalledFor = triggers && (won.priority > 1 || draw.by >= 0.3);
  return isCalledFor
    ? `, because ${inThePast(triggers)}`
    : ', since no need or duty called for anything more';
}

export function decisionInWords(
  person: Person,
  { time, action, cut_short, resumes, advised, options }: Decision,
): string[] {
  const won = options.find(({ option }) => option === action);
  if (!won) return [];
  const opening = `At ${time} ${firstName(person.name)}`;
  if (resumes) return [`${opening} went back to ${labelOf(action)} after an interruption${causeOf(won)}.`];
  const chose = `${opening} ${cut_short ? `broke off ${labelOf(cut_short)} for` : 'chose'} ${labelOf(action)}${causeOf(won)}.`;
  const rival = least(
    options.filter(({ option }) => option !== action && option !== cut_short),
    ({ score }) => -score,
    0,
  );
  const scored = `It scored ${scoreText(won.score)}`;
  if (advised) return [chose, `${scored}, and a model picked it from among the best.`];
  if (!rival) return [chose, `${scored}, and nothing else was possible.`];
  const other = `${labelOf(rival.option)} ${rival.score > won.score ? 'scored' : 'at'} ${scoreText(rival.score)}`;
  if (rival.score <= won.score)
    return [chose, `${scored}, ${rival.score < won.score ? 'ahead of' : 'level with'} ${other}.`];
  const lost =
    rival.priority < won.priority
      ? 'has a lower priority'
      : rival.score <= (rival.needs_to_beat ?? Infinity)
        ? 'that was not enough to interrupt'
        : 'people draw lots among their best three';
  return [chose, `${scored}. ${capitalised(other)}, but ${lost}.`];
}

/** For someone whose decision was not kept, or for how things stand since. */
export function presentInWords(person: Person, { action, picked_at, interrupted, options }: Why): string[] {
  const name = firstName(person.name);
  if (person.control !== 'own_mind')
    return [
      `${name} ${person.control === 'director' ? 'waits for the game’s orders' : 'is a player'}, and decides nothing. This is what a mind would weigh in their place.`,
    ];
  if (options.length === 0) return ['Minds are switched off, so nobody decides anything.'];
  if (!action)
    return [
      options.some(({ score }) => score > 0)
        ? `${name} is between things, and will think again soon.`
        : `${name} has nothing that they can do.`,
    ];
  const running = options.find(({ option }) => option === action);
  const draw = running && chiefDraw(running);
  return [
    picked_at === null
      ? `${name} is far from any observer, and planned on ${labelOf(action)} along with the rest of the day.`
      : `${name} is set on ${labelOf(action)}, which scored ${scoreText(picked_at)} when they chose it.`,
    ...(draw ? [`What speaks most for it now is that ${reasonInWords(draw)}.`] : []),
    ...(interrupted ? [`They mean to go back to ${labelOf(interrupted)} afterwards.`] : []),
  ];
}

function whyNothing(option: Option): string {
  const drag = chiefDrag(option);
  if (option.refused) return `It is ruled out: ${refusalInWords(option)}.`;
  return drag?.by === 0
    ? `Its score is nothing, since ${reasonInWords(drag)}.`
    : 'Its score is nothing, since no need that it meets is felt.';
}

function whyLow(option: Option): string {
  const [drag, draw] = [chiefDrag(option), chiefDraw(option)];
  if (drag) return `Its score is cut to ${percent(drag.by)}, since ${reasonInWords(drag)}.`;
  return draw && draw.about !== 'appeal'
    ? `In its favour, ${reasonInWords(draw)}.`
    : 'No need or duty is behind it.';
}

export function whyNotThen(
  option: Option,
  { action, cut_short, resumes, advised, options }: Decision,
): string {
  const won = options.find((other) => other.option === action);
  const scored = `It scored ${scoreText(option.score)}`;
  if (!won || option === won) return 'This is what they chose.';
  if (option.option === cut_short) return `They were at it, until ${labelOf(action)} became more pressing.`;
  if (option.score <= 0) return inThePast(whyNothing(option));
  if (option.priority < won.priority)
    return `${scored}, but ${labelOf(action)} has a higher priority, which wins whatever the scores.`;
  if (resumes) return `${scored}, too little to keep them from going back to ${labelOf(action)}.`;
  if (option.score < won.score)
    return `${scored}, against ${scoreText(won.score)} for ${labelOf(action)}. ${inThePast(whyLow(option))}`;
  if (advised) return `${scored}, but a model picked ${labelOf(action)}.`;
  if (option.score <= (option.needs_to_beat ?? Infinity))
    return `${scored}, which was not enough to interrupt ${labelOf(cut_short)}.`;
  return `${scored}, ${option.score > won.score ? 'more than' : 'as much as'} ${labelOf(action)}, but people draw lots among their best three.`;
}

export function whyNotNow(option: Option, { action, picked_at }: Why): string {
  const scores = `It scores ${scoreText(option.score)}`;
  if (option.option === action)
    return 'This is what they are doing. They keep to it until it ends, or something overtakes it.';
  if (option.score <= 0) return whyNothing(option);
  if (!action) return `${scores}, and will be weighed when they next think.`;
  if (picked_at === null) return `${scores}, but they keep to the day that they planned.`;
  if (option.needs_to_beat === null)
    return `${scores}, but cannot interrupt ${labelOf(action)}, which has a higher priority.`;
  if (option.score > option.needs_to_beat)
    return `${scores}, enough to interrupt ${labelOf(action)} when they next think.`;
  return `${scores}, and would need ${scoreText(option.needs_to_beat)} to interrupt ${labelOf(action)}. ${whyLow(option)}`;
}
