import { platform } from '#platform';
import { useSignal } from '@preact/signals';
import { dayOf } from '../../game/day.ts';
import type { Game, Setup } from '../../game/game.ts';
import { dailyLine, parWords, resultWords } from '../../game/result-words.ts';
import { momentOf } from '../../game/timeline.ts';
import { WinSummary } from '../../ui/stats/win-summary.tsx';
import { dailySetup } from '../../game/daily.ts';
import { speak } from '../play/messages.ts';
import { newGame, openDeal } from '../play/new-game.ts';
import { flightMs } from '../play/pace.ts';
import { game } from '../table/state.ts';
import { celebrate } from './celebration.ts';
import { showPanel } from './panel.tsx';

const NEXT = { classic: 'New game', daily: 'Other dates', quick: 'Next game' };

const setupOf = ({ kind, suits, deal, puzzle }: Game): Setup => ({ kind, suits, deal, puzzle });

function CopyResult({ won }: { won: Game }) {
  const label = useSignal('Copy result');
  const copy = () =>
    navigator.clipboard.writeText(dailyLine(won)).then(
      () => (label.value = 'Copied'),
      () => (label.value = 'The browser refused to copy'),
    );
  return (
    <button class="button" onClick={copy}>
      {label}
    </button>
  );
}

function Ending() {
  const over = game.value;
  if (!over?.result) return null;
  const isWin = over.result === 'won';
  const today = dayOf(new Date());
  return (
    <>
      <h2>{isWin ? (parWords(over) ?? 'You won!') : 'That is how it goes'}</h2>
      <p>{isWin ? resultWords(over) : 'This game was given up. Undo to study the line.'}</p>
      {isWin && over.practice && <p>Practice games are not counted.</p>}
      {isWin && !over.practice && <WinSummary host={platform} game={over} />}
      <div class="panel-buttons">
        <button class="button primary" onClick={newGame}>
          {NEXT[over.kind]}
        </button>
        {over.day !== undefined && over.day !== today && (
          <button class="button" onClick={() => openDeal(dailySetup(over.suits, today))}>
            Today’s deal
          </button>
        )}
        {over.puzzle && momentOf(over).moveCount > over.puzzle.par && (
          <button class="button" onClick={() => openDeal(setupOf(over))}>
            Try for par
          </button>
        )}
        {isWin && over.kind === 'daily' && <CopyResult won={over} />}
      </div>
    </>
  );
}

/** `justNow` is a win by the player's last move, as opposed to one that the tab opened on. */
export function showEnding(isOver: boolean, justNow: boolean): void {
  const panel = showPanel('ending', 'Result', isOver && <Ending />);
  if (!panel || !justNow) return;
  if (!document.getElementById('history-panel')) panel.querySelector<HTMLElement>('.primary')?.focus();
  if (game.peek()!.result !== 'won') return;
  speak(`You won! ${resultWords(game.peek()!)}`);
  if (flightMs() > 0) celebrate();
}
