import { render } from 'preact';
import { App } from './shell/app';
import { startAsking } from './link/asking';
import { followCrowd } from './map/crowd';
import { followOverlays } from './map/overlays';
import { followThings } from './map/things';
import { panels } from './panels';
import { openOnSomeone } from './shell/opening';
import { followFacts } from './state/feed';
import { followNames } from './state/names';
import { followPlayers } from './state/player';
import { followWorld } from './state/world';
import './style/base.css';
import './style/shell.css';
import './style/panels.css';
import './style/society.css';
import './style/squad.css';

// The cookie has the token now, and the address bar may be seen by others.
history.replaceState(null, '', location.pathname);

followWorld();
followCrowd();
followThings();
followOverlays();
followFacts();
followNames();
followPlayers();
for (const panel of panels) panel.start?.();
openOnSomeone();
render(<App />, document.body);
startAsking();
