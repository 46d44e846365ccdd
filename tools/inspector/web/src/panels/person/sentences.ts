/** A choice in plain sentences. The world gives numbers and keys, and the words are made here. */
import { least } from '../../geometry';
import type { Decision, Option, Person, Reason, Why } from '../../link/answers';
import { labelOf } from '../../state/world';
import { brief, capitalised, firstName, percent, spaced } from '../../words';
import { unmetInWords } from './conditions';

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

export function reasonInWords({ about, input }: Reason): string {
  if (about === 'appeal') return 'it has an appeal of its own';
  if (about === 'invitation') return 'someone has invited them';
  if (about === 'schedule') return 'the schedule calls for it';
  if (about === 'target.minutes')
    return input < 0.5 ? 'it is right here' : `it is a ${Math.round(input)}-minute walk away`;
  if (about.startsWith('need.')) return `their “${spaced(about.slice(5))}” need is at ${percent(input)}`;
  return `the consideration “${spaced(about)}” reads ${brief(input)}`;
}

export function refusalInWords({ refused, unmet }: Option): string {
  return unmet.length > 0
    ? unmet.map(unmetInWords).join('; also ')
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

export function decisionInWords(
  person: Person,
  { time, action, cut_short, resumes, options }: Decision,
): string[] {
  const won = options.find(({ option }) => option === action);
  if (!won) return [];
  const name = firstName(person.name);
  if (resumes)
    return [
      `At ${time} ${name} went back to ${labelOf(action)}, which had been interrupted. Nothing else was pressing enough to come first.`,
    ];
  const draw = chiefDraw(won);
  const opening = cut_short ? `broke off ${labelOf(cut_short)} for` : 'chose';
  const sentences = [
    `At ${time} ${name} ${opening} ${labelOf(action)}${draw ? `, mostly because ${reasonInWords(draw)}` : ''}.`,
  ];
  const rival = options.find(({ option, score }) => score > 0 && option !== action && option !== cut_short);
  const score = `It scored ${scoreText(won.score)}`;
  if (!rival) sentences.push(`${score}, and nothing else was possible.`);
  else if (rival.priority < won.priority)
    sentences.push(`${score}, and has a higher priority than anything else that they could do.`);
  else if (rival.score <= won.score)
    sentences.push(`${score}, ahead of ${labelOf(rival.option)} at ${scoreText(rival.score)}.`);
  else if (rival.score <= (rival.needs_to_beat ?? Infinity))
    sentences.push(
      `${score}. ${capitalised(labelOf(rival.option))} scored more, but not enough to interrupt.`,
    );
  else
    sentences.push(
      `${score}. ${capitalised(labelOf(rival.option))} scored ${scoreText(rival.score)}, but lost the draw among the best three.`,
    );
  return sentences;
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
    ? `It scores nothing, since ${reasonInWords(drag)}.`
    : 'Nothing draws them to it: it meets no need that they feel.';
}

function whyLow(option: Option): string {
  const [drag, draw] = [chiefDrag(option), chiefDraw(option)];
  if (drag) return `It keeps only ${percent(drag.by)} of its score, since ${reasonInWords(drag)}.`;
  return draw ? `The most to be said for it is that ${reasonInWords(draw)}.` : '';
}

export function whyNotThen(option: Option, { action, cut_short, resumes, options }: Decision): string {
  const won = options.find((other) => other.option === action);
  const scored = `It scored ${scoreText(option.score)}`;
  if (!won || option === won) return 'This is what they chose.';
  if (option.option === cut_short) return `They were at it, until ${labelOf(action)} became more pressing.`;
  if (option.score <= 0) return whyNothing(option);
  if (option.priority < won.priority)
    return `${scored}, but ${labelOf(action)} has a higher priority, which wins whatever the scores.`;
  if (resumes) return `${scored}, too little to keep them from going back to ${labelOf(action)}.`;
  if (option.score < won.score)
    return `${scored}, against ${scoreText(won.score)} for ${labelOf(action)}. ${whyLow(option)}`;
  if (option.score <= (option.needs_to_beat ?? Infinity))
    return `${scored}, which was not enough to interrupt ${labelOf(cut_short)}.`;
  return `${scored}, more than ${labelOf(action)}, but people draw among their best three, and it lost the draw.`;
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
