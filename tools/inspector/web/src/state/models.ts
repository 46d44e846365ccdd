/** Whether the world has models, and the lines and barks that they are wording. */
import { computed, signal } from '@preact/signals';
import { keepAsking } from '../link/asking';
import { speech } from './feed';

/** The receipt of `say`, and with `line` what `converse` adds. A bark has a `fact`. */
export interface Line {
  speech: string;
  emotion?: string;
  action?: string;
  judgements?: Record<string, number>;
  understood?: Record<string, string | number | boolean | null>;
  line?: number;
  done?: boolean;
  heard?: string;
  draft?: string;
  worded?: boolean;
  read_by_model?: boolean;
  fault?: string;
  error?: string;
  first_word_ms?: number;
  fact?: number;
  speaker?: number;
}

/** The queries that are lent to the world. */
export const tools = signal<string[]>([]);
export const hasModels = computed(() => tools.value.includes('models'));
export const modelLines = signal<Line[]>([]);

function hear(lines: Line[]): void {
  // A bark that comes while its bubble is still up takes the place of the rules' words.
  for (const line of lines) {
    const bubble = line.fact !== undefined && line.worded ? speech.get(line.speaker ?? -1) : undefined;
    if (bubble && bubble.text === line.draft) bubble.text = line.speech;
  }
  modelLines.value = lines;
}

export function followModels(): void {
  keepAsking(2000, (ask) => ask<{ queries: string[] }>('tools', ({ queries }) => (tools.value = queries)));
  keepAsking(300, (ask) => {
    if (hasModels.value) ask<{ lines: Line[] }>('models/lines', ({ lines }) => hear(lines));
  });
}
