import { isWon } from '../../engine/rules.ts';
import { restart } from '../../game/play.ts';
import { momentOf } from '../../game/timeline.ts';
import { change } from '../play/commands.ts';
import { game } from '../table/state.ts';
import { closeDialog, openDialog } from './dialog.tsx';

function Item({ name, note, run, disabled }: { name: string; note?: string; run: () => unknown; disabled?: boolean }) {
  const choose = () => {
    closeDialog();
    run();
  };
  return (
    <button disabled={disabled} onClick={choose}>
      {name} {note && <small>{note}</small>}
    </button>
  );
}

export function openMenu(): void {
  const now = game.peek();
  const isOver = !now || isWon(momentOf(now).position);
  void openDialog(
    'Menu',
    <div class="menu">
      <Item
        name="Restart"
        note="the same deal; no loss"
        disabled={!now?.cursor && !now?.cut}
        run={() => change(restart)}
      />
      <Item
        name="Play a deal"
        note="by number or link"
        run={async () => (await import('./pick-deal.tsx')).openDealPicker()}
      />
      <hr />
      <Item
        name="Can I still win?"
        disabled={isOver}
        run={async () => (await import('../assist/winnable.ts')).canIStillWin()}
      />
      <Item
        name="Show me"
        note="gives the game up"
        disabled={isOver}
        run={async () => (await import('../assist/show-me.ts')).showMe()}
      />
      <hr />
      <Item name="Statistics" note="and backup" run={async () => (await import('./statistics.tsx')).openStatistics()} />
      <Item name="Settings" run={async () => (await import('./settings.tsx')).openSettings()} />
      <Item name="Help" run={async () => (await import('./help.tsx')).openHelp()} />
    </div>,
  );
}
