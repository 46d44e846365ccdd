/** Live tuning: which files are watched, and what became of each edit. */
import { computed, effect, signal, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { act, notice, tell } from '../link/acting';
import type { Diagnostic } from '../link/answers';
import { askAgainSoon, inspector } from '../link/asking';
import { Section } from '../parts';
import { clock, isReadOnly, pack } from '../state/world';
import { listed } from '../words';
import type { Panel } from './panel';

const edits = computed(() => inspector.value?.edits);
const errors = computed(() => inspector.value?.last_edit?.error?.trim());
const log = signal<{ number: number; when: string; text: string; lines: string[] }[]>([]);

function lineOf({ file, line, problem, remedy }: Diagnostic): string {
  return `${file}${line > 0 ? `:${line}` : ''}: ${problem}; ${remedy}`;
}

function start(): void {
  let isFirst = true;
  effect(() => {
    const number = edits.value;
    if (number === undefined) return;
    untracked(() => {
      const { ok, error } = inspector.value?.last_edit ?? {};
      const text = !ok
        ? 'Refused. The old rules stand.'
        : ok.changed
          ? `Changed ${listed(ok.sections)} at tick ${ok.tick}.`
          : 'Read. It says the same as before.';
      const lines = ok ? ok.warnings.map(lineOf) : (error?.trim().split('\n') ?? []);
      if (number > 0)
        log.value = [
          { number, when: isFirst ? 'Earlier' : (clock.value?.time ?? ''), text, lines },
          ...log.value.slice(0, 19),
        ];
      if (ok && !isFirst)
        tell(
          ok.changed
            ? `The pack was reloaded, with changes to ${listed(ok.sections)}.${lines.length > 0 ? ' The Tune tab has warnings.' : ''}`
            : 'The pack is sound, and says the same as the one in force.',
        );
      if (error) notice.value = null;
      isFirst = false;
      askAgainSoon();
    });
  });
}

function Lines({ lines }: { lines: string[] }): JSX.Element {
  return (
    <ul class="plain">
      {lines.map((line, i) => (
        <li key={i}>
          <code>{line}</code>
        </li>
      ))}
    </ul>
  );
}

/** It stays over the map until the pack is mended. */
export function BrokenEdit(): JSX.Element | null {
  const lines = errors.value?.split('\n');
  return !lines ? null : (
    <div class="notice bad" role="alert">
      <b>The pack has errors. The world goes on under the old rules.</b>
      <Lines lines={lines.slice(0, 3)} />
      {lines.length > 3 && `The Tune tab has ${lines.length - 3} more.`}
    </div>
  );
}

function View(): JSX.Element {
  const folders = pack.value?.folders ?? [];
  const need = pack.value?.properties.find(({ name }) => name.startsWith('need.'));
  if (isReadOnly.value)
    return <p class="faint">The game attached this inspector as read-only, so the pack is not reloaded.</p>;
  return (
    <>
      <Section title="Live tuning" aside={<button onClick={() => void act('reload', {})}>Reload now</button>}>
        {folders.length === 0 ? (
          <p>
            This pack is in memory, so there are no files to watch. Make the world from a folder to tune it
            here.
          </p>
        ) : (
          <>
            <p>
              Save a YAML file in {folders.length > 1 ? 'one of these folders' : 'this folder'}, and the world
              takes it up between two ticks. A recording keeps the edit.
            </p>
            <Lines lines={folders} />
            {need && (
              <p class="answer">
                Try opening <code>{need.where}</code> and making its <code>decay</code> ten times larger. Then
                watch anyone’s needs.
              </p>
            )}
          </>
        )}
      </Section>
      <Section title="Edits">
        {log.value.length === 0 && <p class="faint">None yet.</p>}
        {log.value.map(({ number, when, text, lines }) => (
          <div key={number}>
            <p>
              <time>{when}</time> {text}
            </p>
            <Lines lines={lines} />
          </div>
        ))}
      </Section>
    </>
  );
}

export const tuningPanel: Panel = { key: 'tuning', title: 'Tune', View, start };
