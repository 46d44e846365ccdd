/**
 * Standing questions. Whatever is due goes out in one request, and the next waits for its answer, so a slow
 * page or a busy world only makes the answers rarer.
 */
import { batch, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { clamp } from '../geometry';
import { askAll, messageOf, type InspectorStatus, type Outcome } from './server';

export type Listener = (answer: Outcome) => void;
export type Ask = <T>(path: string, hear: (answer: T) => void, miss?: (error: string) => void) => void;

interface Standing {
  everyMs: number;
  due: number;
  pose: (ask: Ask) => void;
}

const standing = new Set<Standing>();
let nextRoundAt = 0;

export const inspector = signal<InspectorStatus | null>(null);
/** The least time from one request to the next. */
export const roundMs = signal(100);
/** Why the world is not answering. */
export const outage = signal<string | null>(null);

/**
 * By how much every wait is stretched. The inspector makes requests wait once its share of the time is spent, so
 * the page eases off as that nears, and its rounds stay regular.
 */
export function thrift(): number {
  return clamp(1 + (70 - (inspector.peek()?.spare_ms ?? 70)) / 16, 1, 6);
}

/** Calls `pose` for its questions at most so often. Returns the way to stop. */
export function keepAsking(everyMs: number, pose: (ask: Ask) => void): () => void {
  const entry = { everyMs, due: 0, pose };
  standing.add(entry);
  return () => standing.delete(entry);
}

/** After a change, so that it shows at once. */
export function askAgainSoon(): void {
  for (const entry of standing) if (Number.isFinite(entry.everyMs)) entry.due = 0;
  hurryNextRound();
}

export function hurryNextRound(): void {
  nextRoundAt = 0;
}

async function runRound(): Promise<void> {
  const now = performance.now();
  const paths: string[] = [];
  const listeners: Listener[] = [];
  for (const entry of standing) {
    if (entry.due > now) continue;
    entry.due = now + entry.everyMs * thrift();
    entry.pose(<T>(path: string, hear: (answer: T) => void, miss?: (error: string) => void) => {
      paths.push(path);
      listeners.push(({ ok, error }) => {
        if (!standing.has(entry)) return;
        if (error === undefined) hear(ok as T);
        else miss?.(error);
      });
    });
  }
  const reply = await askAll(paths).catch((failure: unknown) => void (outage.value = messageOf(failure)));
  if (!reply) return standing.forEach((entry) => (entry.due = 0));
  // Nothing that the page knows is true of another run.
  if (reply.inspector.run !== (inspector.value?.run ?? reply.inspector.run)) return location.reload();
  batch(() => {
    outage.value = null;
    inspector.value = reply.inspector;
    reply.answers.forEach((answer, i) => listeners[i]?.(answer));
  });
}

export function startAsking(): void {
  // A tab that nobody sees costs the world nothing.
  if (document.hidden || performance.now() < nextRoundAt) return void setTimeout(startAsking, 20);
  nextRoundAt = performance.now() + (outage.value ? 2000 : roundMs.value);
  void runRound().finally(startAsking);
}

/** The latest answer to a path, for as long as the component shows. A null path asks nothing, and a change of `cue` asks at once. */
export function useOutcome<T>(path: string | null, everyMs: number, cue?: unknown): Partial<Outcome<T>> {
  const [latest, setLatest] = useState<{ path: string; outcome: Outcome<T> }>();
  useEffect(() => {
    if (path === null) return;
    return keepAsking(everyMs, (ask) =>
      ask<T>(
        path,
        (ok) => setLatest({ path, outcome: { ok } }),
        (error) => setLatest({ path, outcome: { error } }),
      ),
    );
  }, [path, everyMs, cue]);
  return latest?.path === path ? latest.outcome : {};
}

export function useAnswer<T>(path: string | null, everyMs: number, cue?: unknown): T | undefined {
  return useOutcome<T>(path, everyMs, cue).ok;
}
