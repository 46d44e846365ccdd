/** What people are working towards, alone and together, and where one of them stands. */
import type { JSX } from 'preact';
import { useAnswer } from '../../link/asking';
import { Section } from '../../parts';
import { capitalised, listed, withCommas } from '../../words';
import { Link } from '../links';
import type { Goal, Group, Standing } from './answers';
import { EventLink, LifeLink, town, turnTo } from './reading';

function GoalItem({ goal: { person, text, steps, why, event } }: { goal: Goal }): JSX.Element {
  return (
    <li>
      <LifeLink person={person} /> means {text}. <EventLink id={event} />
      <ul class="evidence faint">
        {steps.map((step, i) => (
          <li key={i}>
            {step.text}: {step.done} of {step.times}
          </li>
        ))}
        {why && (
          <li>
            <code>{why}</code>
          </li>
        )}
      </ul>
    </li>
  );
}

function GroupItem({ group: { text, foe, members, event } }: { group: Group }): JSX.Element {
  return (
    <li>
      {capitalised(text)}
      {foe && ' against '}
      {foe && <LifeLink person={foe} />} <EventLink id={event} />
      <ul class="evidence faint">
        {members.map(({ person, why }, i) => (
          <li key={i}>
            <LifeLink person={person} /> <code>{why}</code>
          </li>
        ))}
      </ul>
    </li>
  );
}

export function Aims(): JSX.Element {
  const most = 50;
  const groups = useAnswer<{ count: number; groups: Group[] }>('society/groups', 5000);
  const goals = useAnswer<{ count: number; goals: Goal[] }>('society/goals', 5000);
  return (
    <>
      <Section title="Groups" aside={<small>{withCommas(groups?.count ?? 0)}</small>}>
        <ul class="plain">
          {groups?.groups.slice(0, most).map((group) => (
            <GroupItem key={group.id} group={group} />
          ))}
        </ul>
      </Section>
      <Section title="Goals" aside={<small>{withCommas(goals?.count ?? 0)}</small>}>
        <ul class="plain">
          {goals?.goals.slice(0, most).map((goal) => (
            <GoalItem key={goal.person.id} goal={goal} />
          ))}
        </ul>
      </Section>
    </>
  );
}

export function StandingSection({ id }: { id: number }): JSX.Element | null {
  const standing = useAnswer<Standing>(town.value ? `people/${id}/standing` : null, 5000);
  if (!standing) return null;
  const { reputation, convictions, rents, owns, faction, goal, group } = standing;
  return (
    <Section title="Standing" aside={<Link go={() => turnTo({ of: 'life', id })}>Life and family</Link>}>
      <p>
        Reputation {Math.round(reputation)}
        {convictions > 0 && `, convicted ${convictions === 1 ? 'once' : `${convictions} times`}`}.{' '}
        {faction && `Sides with ${faction}. `}
        {rents && 'Rents their home. '}
        {owns.length > 0 && `Owns ${listed(owns)}.`}
      </p>
      <ul class="plain">
        {goal && <GoalItem goal={goal} />}
        {group && <GroupItem group={group} />}
      </ul>
    </Section>
  );
}
