/** The panels, in the order of their tabs. A new one is a module that exports a Panel, and a line here. */
import { isCountry } from '../state/neighbours';
import { agentsPanel } from './agents/classes';
import { chartsPanel } from './charts';
import { cityPanel } from './city/city';
import { costPanel } from './cost';
import { eventsPanel } from './events';
import { mindPanel } from './mind/mind';
import { rumoursPanel } from './mind/rumours';
import { modelsPanel } from './models';
import { neighboursPanel } from './neighbours/neighbours';
import type { Panel } from './panel';
import { personPanel } from './person/person';
import { placePanel } from './place';
import { pokePanel } from './poke';
import { societyPanel } from './society/society';
import { squadPanel } from './squad/squad';
import { talkPanel } from './talk';
import { tourPanel } from './tour';
import { tracePanel } from './trace/trace';
import { tuningPanel } from './tuning';
import { voicePanel } from './voice';

/** For one that has nothing to show where there are only houses. */
function needsPeople(panel: Panel): Panel {
  return { ...panel, isShown: () => !isCountry.value && (panel.isShown?.() ?? true) };
}

export const panels: Panel[] = [
  tourPanel,
  squadPanel,
  neighboursPanel,
  ...[personPanel, mindPanel, talkPanel, voicePanel, rumoursPanel].map(needsPeople),
  societyPanel,
  cityPanel,
  ...[placePanel, agentsPanel].map(needsPeople),
  tracePanel,
  eventsPanel,
  chartsPanel,
  costPanel,
  modelsPanel,
  pokePanel,
  tuningPanel,
];
