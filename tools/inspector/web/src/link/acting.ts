/** Changing the world, and telling the user when it will not be changed. */
import { signal } from '@preact/signals';
import { capitalised } from '../words';
import { askAgainSoon } from './asking';
import { messageOf, post, type Outcome } from './server';

export const notice = signal<{ text: string; isBad: boolean } | null>(null);
let fading = 0;

export function tell(text: string, isBad = false): void {
  notice.value = { text: capitalised(text), isBad };
  clearTimeout(fading);
  fading = setTimeout(() => (notice.value = null), isBad ? 9000 : 4500);
}

/** Never throws. */
export function attempt<T>(route: string, fields: object): Promise<Outcome<T>> {
  return post<Outcome<T>>(route, fields).catch((failure: unknown) => ({ error: messageOf(failure) }));
}

/** Nothing after a refusal, which the user has been shown. */
export async function act<T = object>(route: string, fields: object): Promise<T | undefined> {
  const { ok, error } = await attempt<T>(route, fields);
  if (error !== undefined) tell(error, true);
  askAgainSoon();
  return ok;
}

export function command<T = object>(name: string, fields: object): Promise<T | undefined> {
  return act<T>('command', { command: name, ...fields });
}
