/** Today's schedule, against what happened. */
import type { JSX } from 'preact';
import type { Diary, Schedule } from '../../link/answers';
import { useAnswer } from '../../link/asking';
import { MarkIcon, markOfActivity, type Mark } from '../../map/marks';
import { Hours, Section } from '../../parts';
import { minuteNow, pack, today } from '../../state/world';
import { minuteOfDay, spaced, timeOfDay } from '../../words';

type Block = Schedule['blocks'][number];

const minutesInADay = 24 * 60;

function markOf(activity: string): Mark {
  return markOfActivity(pack.value?.activities.indexOf(activity) ?? 0);
}

function blocksOf({ done }: Diary, day: number, now: number): Block[] {
  const begins = done.map((entry) => (entry.day - day) * minutesInADay + minuteOfDay(entry.time));
  const blocks: Block[] = [];
  const add = (from: number, to: number, activity: string) => {
    const last = blocks.at(-1);
    if (to <= Math.max(from, 0)) return;
    if (last?.activity === activity) last.to = to;
    else blocks.push({ from: Math.max(from, 0), to, activity });
  };
  done.forEach(({ time, arrives, activity }, i) => {
    const [from = 0, to = now] = begins.slice(i);
    const walked =
      arrives === null
        ? Infinity
        : (minuteOfDay(arrives) - minuteOfDay(time) + minutesInADay) % minutesInADay;
    add(from, Math.min(from + walked, to), 'travel');
    add(from + walked, to, activity);
  });
  return blocks;
}

function Strip({ name, blocks }: { name: string; blocks: Block[] }): JSX.Element {
  const share = (minutes: number) => `${(minutes / minutesInADay) * 100}%`;
  const words = ({ from, to, activity }: Block) =>
    `${spaced(activity)} ${timeOfDay(from)} to ${timeOfDay(to)}`;
  return (
    <>
      <small>{name}</small>
      <div class="strip" role="img" aria-label={`${name}: ${blocks.map(words).join(', ')}`}>
        {blocks.map(
          (block) =>
            block.activity !== 'free' && (
              <span
                key={block.from}
                title={words(block)}
                style={{
                  left: share(block.from),
                  width: share(block.to - block.from),
                  background: markOf(block.activity).colour,
                }}
              >
                {block.to - block.from >= 130
                  ? spaced(block.activity)
                  : block.to - block.from >= 30
                    ? block.activity.charAt(0)
                    : ''}
              </span>
            ),
        )}
        <i style={{ left: share(minuteNow.value) }} />
      </div>
    </>
  );
}

export function Day({ id }: { id: number }): JSX.Element | null {
  const schedule = useAnswer<Schedule>(`people/${id}/schedule`, 5000);
  const diary = useAnswer<Diary>(`people/${id}/diary`, 3000);
  if (!schedule || !diary) return null;
  const calledFor = (time: string) =>
    schedule.blocks.find(({ to }) => to > minuteOfDay(time))?.activity ?? 'free';
  const entries = diary.done.filter(({ day }) => day === today.value).reverse();
  return (
    <Section title="Today">
      <Strip name="Schedule" blocks={schedule.blocks} />
      <Strip name="What happened" blocks={blocksOf(diary, today.value, minuteNow.value)} />
      <Hours />
      <table class="diary">
        <thead>
          <tr>
            <th>Time</th>
            <th>What happened</th>
            <th>Schedule</th>
          </tr>
        </thead>
        <tbody>
          {entries.map(({ time, doing, place, activity }, i) => (
            <tr key={entries.length - i}>
              <td>{time}</td>
              <td>
                <MarkIcon mark={markOf(activity)} /> {doing} <small>{place}</small>
              </td>
              <td class="faint">{spaced(calledFor(time))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
