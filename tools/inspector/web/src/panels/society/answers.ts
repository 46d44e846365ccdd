/** What the world answers about its society. */
import type { Named } from '../../link/answers';

export interface Town {
  year: number;
  births: number;
  deaths: number;
  emigrants: number;
  times: string[];
  figures: Record<string, number>;
}

export interface Annal {
  id: number;
  date: string;
  text: string;
  people: Named[];
  why: string;
}

export interface Story {
  title: string;
  events: Annal[];
}

export interface AnnalInFull {
  event: Annal;
  before: Annal[];
  after: Annal[];
}

export interface Figure extends Named {
  relation: string;
  fate: 'living' | 'dead' | 'left' | 'forgotten';
  went: number | null;
  age: number;
  kin: Figure[];
}

export interface History {
  year_days: number;
  days: number[];
  series: Record<string, number[]>;
}

export interface Firm {
  name: string;
  owner: Named | null;
  shut: boolean;
  staff: number;
  profit: number;
}

export interface Goal {
  person: Named;
  text: string;
  steps: { text: string; done: number; times: number }[];
  why: string;
  event: number;
}

export interface Group {
  id: number;
  text: string;
  foe: Named | null;
  members: { person: Named | null; why: string }[];
  event: number;
}

export interface Politics {
  offices: Record<string, { text: string; holder: Named | null; since: number }>;
  policies: Record<string, { text: string; value: number; opinion: number }>;
  factions: Record<string, { text: string; value: number }>;
  feuds: { sides: Named[][]; since: number; event: number }[];
}

export interface Case {
  crime: string;
  accused: Named | null;
  stage: string;
  testimonies: { witness: Named | null; basis: string }[];
  event: number;
}

export interface Standing {
  reputation: number;
  convictions: number;
  rents: boolean;
  owns: string[];
  faction: string | null;
  goal: Goal | null;
  group: Group | null;
}
