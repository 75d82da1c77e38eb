import { COLUMN_COUNT } from '../engine/position.ts';
import { runLength } from '../engine/runs.ts';
import type { Board } from './board.ts';
import { clearFrames, frame } from './frames.ts';
import type { BoardHandlers } from './handlers.ts';
import { hasModifier, isForGame, keyName } from './keys.ts';
import { peek } from './peek.ts';
import { cardsFrom } from './words.ts';

/** Plays by keys, and by the clicks that a screen reader sends to a column. Returns a function to call after a redraw. */
export function attachKeyboard(board: Board, handlers: BoardHandlers, speak: (text: string) => void): () => void {
  /** `row` is set only once the player has chosen how many cards; until then, as many go as fit. */
  let cursor: { column: number; row?: number } = { column: 0 };
  let held: typeof cursor | undefined;

  const columnAt = (index: number) => board.drawing!.position.columns[index]!;
  const sizeOf = (index: number) => columnAt(index).down.length + columnAt(index).up.length;
  const gripOf = ({ column, row }: typeof cursor) => ({
    column,
    row: row ?? sizeOf(column) - runLength(columnAt(column).up),
  });
  const hasFocus = () => board.slots[cursor.column]!.matches(':focus-visible');

  function showCursor() {
    const isShown = board.drawing && hasFocus();
    board.root.classList.toggle('keys', !!isShown);
    frame(board, 'cursor', isShown ? [held ? { column: cursor.column } : gripOf(cursor)] : []);
  }

  function goTo(column: number) {
    cursor = { column };
    peek(board);
    board.slots.forEach((slot, index) => (slot.tabIndex = index === column ? 0 : -1));
    board.slots[column]!.focus({ focusVisible: true } as FocusOptions);
    showCursor();
  }

  function reach(step: number) {
    const { down, up } = columnAt(cursor.column);
    if (held || up.length === 0) return;
    const row = Math.max(down.length, Math.min(sizeOf(cursor.column) - 1, gripOf(cursor).row + step));
    cursor = { ...cursor, row };
    peek(board, gripOf(cursor));
    speak(cardsFrom(up.slice(row - down.length)));
    showCursor();
  }

  function letGo() {
    held = undefined;
    clearFrames(board);
    showCursor();
  }

  function choose() {
    const from = held;
    if (from) {
      letGo();
      return from.column === cursor.column ? handlers.send(from) : handlers.drop(from, cursor.column);
    }
    const grip = gripOf(cursor);
    const targets = handlers.lift(grip);
    if (!targets) return;
    held = cursor;
    frame(board, 'source', [grip]);
    frame(
      board,
      'target',
      targets.map((column) => ({ column })),
    );
    const fits = targets.length > 0 ? `Fits column ${targets.map((column) => column + 1).join(', ')}.` : '';
    speak(`Holding ${cardsFrom(columnAt(grip.column).up.slice(grip.row - sizeOf(grip.column)))}. ${fits}`);
    showCursor();
  }

  function actionFor(key: string, onColumn: boolean): (() => void) | undefined {
    const step = (by: number) => () =>
      goTo(onColumn ? (cursor.column + by + COLUMN_COUNT) % COLUMN_COUNT : cursor.column);
    if (/^\d$/.test(key)) {
      const column = (Number(key) + COLUMN_COUNT - 1) % COLUMN_COUNT;
      return () => {
        if (column !== cursor.column || !onColumn) goTo(column);
        choose();
      };
    }
    if (key === 'ArrowLeft') return step(-1);
    if (key === 'ArrowRight') return step(1);
    if (key === 'ArrowUp' || key === 'ArrowDown') return onColumn ? () => reach(key === 'ArrowUp' ? -1 : 1) : step(0);
    if (key === 'Home' || key === 'End') return () => goTo(key === 'Home' ? 0 : COLUMN_COUNT - 1);
    if (key === 'Escape' && held) {
      return () => {
        letGo();
        speak('Put back.');
      };
    }
    return onColumn && (key === 'Enter' || key === ' ') ? choose : undefined;
  }

  addEventListener('keydown', (event) => {
    const action = actionFor(keyName(event), board.slots.includes(document.activeElement as HTMLElement));
    if (!action || !board.drawing || board.root.closest('[hidden]')) return;
    const isForSlider = event.target instanceof HTMLInputElement;
    if (!isForGame(event) || isForSlider || hasModifier(event)) return;
    event.preventDefault();
    handlers.settle();
    action();
  });

  board.slots.forEach((slot, column) => {
    slot.addEventListener('focus', () => {
      if (cursor.column !== column) cursor = { column };
      showCursor();
    });
    slot.addEventListener('blur', showCursor);
    slot.addEventListener('click', ({ detail }) => {
      if (detail > 0) return;
      handlers.settle();
      goTo(column);
      choose();
    });
  });
  board.root.addEventListener('pointerdown', () => held && letGo());
  showCursor();

  return () => {
    cursor = { column: cursor.column };
    letGo();
  };
}
