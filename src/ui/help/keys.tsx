import './keys.css';

/** Keys are in square brackets. */
const KEYS: readonly (readonly [keys: string, action: string])[] = [
  ['[←] [→]', 'Choose a column'],
  ['[↑] [↓]', 'Choose how many cards'],
  ['[Enter] or [Space]', 'Pick up, then put down. Twice on one column sends the cards to their best place.'],
  ['[Esc]', 'Put the cards back'],
  [
    '[1]–[9] [0]',
    'Name a column: 3 then 7 moves from the third to the seventh. The same digit twice sends to the best place.',
  ],
  ['[D]', 'Deal'],
  ['[H]', 'Hint'],
  ['[U] or [Ctrl+Z]', 'Undo'],
  ['[Y] or [Ctrl+Shift+Z]', 'Redo'],
  ['[N]', 'New game'],
  ['[C]', 'Cover the game with a clock'],
  ['[?]', 'List these keys'],
];

const keycaps = (keys: string) => keys.split(/[[\]]/).map((part, index) => (index % 2 ? <kbd>{part}</kbd> : part));

export const Keys = () => (
  <div class="help-keys">
    <p>
      {keycaps('In a new tab, your typing goes to the address bar. Press [Tab] or [F6], or click, to reach the board.')}
    </p>
    <table aria-label="Keys">
      <tbody>
        {KEYS.map(([keys, action]) => (
          <tr>
            <th scope="row">{keycaps(keys)}</th>
            <td>{action}</td>
          </tr>
        ))}
      </tbody>
    </table>
    <p>{keycaps('On a Mac, use [Cmd] for [Ctrl].')}</p>
  </div>
);
