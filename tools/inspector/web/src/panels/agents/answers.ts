/** The world's answers about agents. */
import type { Triple } from '../../link/answers';

export type Status = 'idle' | 'running' | 'success' | 'failure' | 'skipped';

export interface TreeNode {
  kind: string;
  label: string;
  parent: number | null;
  status: Status;
  last: Status;
  file: string;
  line: number;
}

export interface Plan {
  node: number;
  name: string;
  goal: string;
  running: boolean;
  steps: string[];
  done: number;
  searched: number;
  why: string;
}

export interface Key {
  type: string;
  value: string;
  position: Triple | null;
  built_in: boolean;
}

export interface Behaviour {
  class: string | null;
  awake: boolean;
  team: string | null;
  path: string[];
  nodes: TreeNode[];
  plans: Plan[];
  keys: Record<string, Key>;
  query: { name: string; points: { score: number; refused_by: string }[] } | null;
}

export interface AgentClass {
  pattern: string;
  rationale: string;
  rejected: Record<string, string>;
  nodes: number;
  state_bytes: number;
  awake: number;
  dormant: number;
  some: number[];
  budget_ms: number | null;
  budget_work: number;
  spent: { ticks: number; work: number; put_off: number; timed: number; total_ms: number };
}

export interface Team {
  group: string;
  team: string;
  keys: Record<string, Key>;
  threats: unknown[];
  queue: { job: string; taker: number | null }[];
}
