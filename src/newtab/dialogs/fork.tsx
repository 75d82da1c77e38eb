import { counted } from '../../game/counted.ts';
import { clockText } from '../../game/clock-text.ts';
import type { Game } from '../../game/game.ts';
import { momentOf } from '../../game/timeline.ts';
import { MiniBoard } from '../../ui/mini-board.tsx';
import { pauseClock } from '../play/clock.ts';
import { store, table, titleOf } from '../table/state.ts';
import { closeDialog, openDialog } from './dialog.tsx';

function Line({ line, isOnTable }: { line: Game; isOnTable: boolean }) {
  const { position, moveCount } = momentOf(line);
  const keep = () => {
    closeDialog();
    void store.keepLine(line);
  };
  return (
    <div>
      <MiniBoard position={position} />
      <span>
        {titleOf(line)}: {counted(moveCount, 'move')}, {counted(position.done.length, 'run')} finished,{' '}
        {clockText(line.playedMs)}
      </span>
      <button class="button primary" onClick={keep}>
        Continue {isOnTable ? 'the one on the table' : 'this one'}
      </button>
    </div>
  );
}

function Lines() {
  const { game, rivals } = table.value!;
  return (
    <>
      <p>
        Your devices went different ways while they were apart. Pick the game to go on with; neither choice is a loss.
      </p>
      <div class="lines">{[game, ...rivals].map((line) => line && <Line line={line} isOnTable={line === game} />)}</div>
    </>
  );
}

export function openForkChooser(): void {
  pauseClock();
  void openDialog('Choose a line of play', <Lines />, 'large');
}
