import { counted } from '../game/counted.ts';
import { clockText } from '../game/clock-text.ts';
import { isInProgress } from '../game/game.ts';
import { replayTo } from '../game/timeline.ts';
import type { Host } from '../storage/host.ts';
import type { Overview } from '../storage/overview.ts';
import { suitShape } from '../ui/art/suits.ts';
import { coverOpenTabs, opensCovered, rememberCover } from '../ui/cover-hint.ts';
import { MiniBoard } from '../ui/mini-board.tsx';
import { modeName } from '../ui/stats/words.ts';

const HOUR_MS = 3_600_000;

interface Props {
  readonly host: Host;
  readonly overview: Overview;
  readonly onOpen: (fragment: string) => void;
}

function coverWords({ device }: Overview) {
  if (device.alwaysCovered) return 'Tabs open covered';
  return `Covered until ${new Date(device.coveredUntil).toLocaleTimeString(undefined, { timeStyle: 'short' })}`;
}

export function CurrentGame({ host, overview, onOpen }: Props) {
  const { game, mode, device } = overview;
  const moment = game && replayTo(game, game.cursor);
  const isCoveredForNow = device.coveredUntil > Date.now();

  function toggleCover() {
    const changed = { ...device, coveredUntil: isCoveredForNow ? 0 : Date.now() + HOUR_MS };
    if (!isCoveredForNow) coverOpenTabs();
    // If the write fails, the button stays as it was.
    host.local.set({ device: changed }).then(
      () => rememberCover(changed),
      () => undefined,
    );
  }

  const progress = moment && game.started && `${counted(moment.moveCount, 'move')} · ${clockText(game.playedMs)}`;
  return (
    <>
      {opensCovered(device) ? (
        <div class="no-board">{coverWords(overview)}</div>
      ) : moment ? (
        <MiniBoard position={moment.position} />
      ) : (
        <div class="no-board">
          <svg viewBox="-52 -52 104 104" aria-hidden="true">
            <path d={suitShape(0)} />
          </svg>
        </div>
      )}
      <div class="about">
        <h2>{modeName(mode)}</h2>
        <p>
          {progress
            ? `${game.result ? (game.result === 'won' ? 'Won · ' : 'Shown · ') : ''}${progress}`
            : 'Ready when you are'}
        </p>
        <button class="button primary" onClick={() => onOpen('')}>
          {game && isInProgress(game) ? 'Continue' : 'Play'}
        </button>
        <button class="button" onClick={toggleCover}>
          {isCoveredForNow ? 'Stop covering' : 'Cover for an hour'}
        </button>
      </div>
    </>
  );
}
