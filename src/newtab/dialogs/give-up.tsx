import { platform } from '#platform';
import { isoDay } from '../../game/day.ts';
import { isLostIfReplaced, type Game } from '../../game/game.ts';
import { closeDialog, openDialog } from './dialog.tsx';
import { currentStreak } from '../../storage/overview.ts';

async function confirm(title: string, text: string, yes: string): Promise<boolean> {
  const content = (
    <>
      <p>{text}</p>
      <div class="dialog-buttons">
        <button class="button" onClick={() => closeDialog()}>
          Keep playing
        </button>
        <button class="button primary" autofocus onClick={() => closeDialog('yes')}>
          {yes}
        </button>
      </div>
    </>
  );
  return (await openDialog(title, content)) === 'yes';
}

async function stakes(game: Game): Promise<string> {
  const streak = await currentStreak(platform, game);
  return `It counts as a loss${streak > 0 ? `, and ends your win streak of ${streak}` : ''}.`;
}

export async function confirmReplacing(game: Game): Promise<boolean> {
  if (isLostIfReplaced(game)) return confirm('Give up this game?', await stakes(game), 'Give up and deal');
  const name = game.day === undefined ? 'Your practice game' : `Your daily of ${isoDay(game.day)}`;
  return confirm(
    'Leave this game?',
    `${name} is unfinished, and its moves will be cleared. It is no loss.`,
    'Leave it',
  );
}

export async function confirmShowing(game: Game): Promise<boolean> {
  const cost = game.practice || game.result ? 'Your statistics stay as they are.' : await stakes(game);
  return confirm('Show the solution?', `This gives the game up. ${cost}`, 'Give up and show');
}
