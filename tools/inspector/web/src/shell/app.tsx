/** The page: a bar, the map, and the panels beside it. */
import type { JSX } from 'preact';
import { notice } from '../link/acting';
import { outage } from '../link/asking';
import { MapView } from '../map/map';
import { panels } from '../panels';
import type { Panel } from '../panels/panel';
import { SuggestedOrders } from '../panels/squad/suggestions';
import { BrokenEdit } from '../panels/tuning';
import { hasFighters } from '../state/battle';
import { openPanel } from '../state/focus';
import { tour } from '../state/tour';
import { capitalised } from '../words';
import { TopBar } from './top-bar';
import { Welcome } from './welcome';

function Notices(): JSX.Element {
  return (
    <>
      {outage.value && (
        <p class="notice bad" role="alert">
          {capitalised(outage.value)}. Trying again…
        </p>
      )}
      <BrokenEdit />
      <div role="status">
        {notice.value && <p class={`notice ${notice.value.isBad ? 'bad' : ''}`}>{notice.value.text}</p>}
      </div>
    </>
  );
}

function shownPanels(): Panel[] {
  return panels.filter(({ key, isShown }) => !isShown || isShown() || key === openPanel.value);
}

function moveAmongTabs(event: KeyboardEvent): void {
  const shown = shownPanels();
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const next =
    move && shown.at((shown.findIndex(({ key }) => key === openPanel.value) + move) % shown.length);
  if (!next) return;
  openPanel.value = next.key;
  document.getElementById(`tab-${next.key}`)?.focus();
}

function Panels(): JSX.Element {
  const shown = shownPanels();
  const open = shown.find(({ key }) => key === openPanel.value);
  return (
    <aside>
      <div class="tabs" role="tablist" onKeyDown={moveAmongTabs}>
        {shown.map(({ key, title }) => (
          <button
            key={key}
            id={`tab-${key}`}
            role="tab"
            aria-selected={key === open?.key}
            tabIndex={key === open?.key ? 0 : -1}
            onClick={() => (openPanel.value = key)}
          >
            {title}
          </button>
        ))}
      </div>
      <div
        key={open?.key}
        class="panel"
        role="tabpanel"
        aria-labelledby={`tab-${openPanel.value}`}
        tabIndex={0}
      >
        {open && <open.View />}
      </div>
    </aside>
  );
}

function Suggestions(): JSX.Element | null {
  if (tour.value && tour.value.next !== null) return null;
  return hasFighters.value ? <SuggestedOrders /> : <Welcome />;
}

export function App(): JSX.Element {
  return (
    <>
      <TopBar />
      <MapView above={<Notices />} below={<Suggestions />} />
      <Panels />
    </>
  );
}
