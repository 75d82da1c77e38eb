import { useSignal } from '@preact/signals';
import { counted } from '../../game/counted.ts';
import { makeLink } from '../../game/links.ts';
import { openDeal } from '../play/new-game.ts';
import { readDeal } from '../play/open-link.ts';
import { game, table } from '../table/state.ts';
import { closeDialog, openDialog } from './dialog.tsx';

function DealForm() {
  const text = useSignal('');
  const problem = useSignal('');

  function submit(event: Event) {
    event.preventDefault();
    const { value, error } = readDeal(text.value);
    if (!value) return void (problem.value = error);
    closeDialog();
    void openDeal(value);
  }

  return (
    <form class="deal-form" onSubmit={submit}>
      <label>
        Deal number ({counted(table.value!.mode.suits, 'suit')}) or link.
        {game.value && ` This game is ${makeLink(game.value)}.`}
        <input
          type="text"
          autofocus
          autocomplete="off"
          placeholder="14934"
          aria-invalid={problem.value !== ''}
          aria-describedby="deal-problem"
          onInput={({ currentTarget }) => (text.value = currentTarget.value)}
        />
      </label>
      <p id="deal-problem" role="alert">
        {problem}
      </p>
      <div class="dialog-buttons">
        <button class="button primary">Play</button>
      </div>
    </form>
  );
}

export const openDealPicker = (): void => void openDialog('Play a deal', <DealForm />);
