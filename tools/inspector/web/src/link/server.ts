/** The inspector's routes. Nothing else in the page touches the network. */
import type { Reloaded } from './answers';

export type Outcome<T = unknown> = { ok: T; error?: undefined } | { ok?: undefined; error: string };

export interface InspectorStatus {
  run: number;
  read_only: boolean;
  busy_ms: number;
  spare_ms: number;
  edits: number;
  last_edit: Outcome<Reloaded> | null;
}

async function request(route: string, body?: Blob | string): Promise<Response> {
  const headers = {
    'Content-Type': typeof body === 'string' ? 'application/json' : 'application/octet-stream',
  };
  const response = await fetch(`api/${route}`, body ? { method: 'POST', headers, body } : {}).catch(() => {
    throw new Error('the world cannot be reached; it may have stopped');
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response;
}

/** Throws only if the world never heard it. */
export async function post<T>(route: string, fields: object): Promise<T> {
  const response = await request(route, JSON.stringify(fields));
  return (await response.json()) as T;
}

export function askAll(paths: string[]): Promise<{ inspector: InspectorStatus; answers: Outcome[] }> {
  return post('ask', { paths });
}

export async function ask<T>(path: string): Promise<T> {
  const [answer] = (await askAll([path])).answers;
  if (answer?.ok === undefined) throw new Error(answer?.error);
  return answer.ok as T;
}

export async function fetchTour<T>(): Promise<T> {
  return (await (await request('tour')).json()) as T;
}

export async function fetchSave(): Promise<Blob> {
  return (await request('save')).blob();
}

export async function sendSave<T>(save: Blob): Promise<Outcome<T>> {
  const response = await request('load', save);
  return (await response.json()) as Outcome<T>;
}

export function messageOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}
