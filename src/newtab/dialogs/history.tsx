import type { Game } from '../../game/game.ts';
import { beforeLastDealCursor, hasDealt, hasEarlierTurn, lastTurnCursor } from '../../game/landmarks.ts';
import { goTo, restart } from '../../game/play.ts';
import { lineLength } from '../../game/timeline.ts';
import { change } from '../play/commands.ts';
import { byId } from '../paint/dom.ts';
import { game, isScrubbing } from '../table/state.ts';
import { showPanel } from './panel.tsx';

const ID = 'history-panel';

function scrubTo(cursor: number): void {
  isScrubbing.value = true;
  change((now) => goTo(now, cursor));
  isScrubbing.value = false;
}

const toLastDeal = (now: Game) => goTo(now, beforeLastDealCursor(now));
const toLastTurn = (now: Game) => goTo(now, lastTurnCursor(now));

function Landmark({ name, isThere, go }: { name: string; isThere: boolean; go: (now: Game) => Game }) {
  // `disabled` would drop the focus just as the jump made the button useless.
  return (
    <button class="button" aria-disabled={!isThere} onClick={() => isThere && change(go)}>
      {name}
    </button>
  );
}

function History() {
  const now = game.value;
  if (!now) return null;
  return (
    <>
      <label>
        <span>
          Step {now.cursor} of {lineLength(now)}
        </span>
        <input
          type="range"
          min={0}
          max={lineLength(now)}
          value={now.cursor}
          onInput={({ currentTarget }) => scrubTo(currentTarget.valueAsNumber)}
        />
      </label>
      <div class="panel-buttons">
        <Landmark name="Start" isThere={now.cursor > 0 || !!now.cut} go={restart} />
        <Landmark name="Before last deal" isThere={hasDealt(now)} go={toLastDeal} />
        <Landmark name="Last turned card" isThere={hasEarlierTurn(now)} go={toLastTurn} />
        <button class="button primary" onClick={toggleHistory}>
          Done
        </button>
      </div>
    </>
  );
}

export function toggleHistory(): void {
  const panel = showPanel(ID, 'History', !document.getElementById(ID) && <History />);
  byId('history').ariaExpanded = `${!!panel}`;
  if (!panel) return;
  panel.querySelector('input')?.focus();
  panel.onkeydown = ({ key }) => key === 'Escape' && toggleHistory();
}
