import { faceOf, makeCard, RANK_LETTERS, SUIT_LETTERS } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { finishedRun, identifyCards, makePosition } from '../../src/engine/notation.ts';
import { newGame } from '../../src/game/game.ts';

/** `7S`, a run such as `KS-2S`, `??` for any card, or `*` for all the cards left over. */
const cardsOf = (text = '') =>
  (text.match(/\S+/g) ?? []).flatMap((word) => {
    if (word === '??' || word === '*') return word;
    const [high, low = high] = word.split('-').map((code) => RANK_LETTERS.indexOf(code[0]));
    return Array.from({ length: high - low + 1 }, (_, i) => makeCard(high - i, SUIT_LETTERS.indexOf(word[1])));
  });

/** A position in one line: columns between slashes, each as `down | up` or just `up`. The stock is filled up to `rows`. */
export function positionOf(suits, table, { stock = '', rows = 0, done = '' } = {}) {
  const columns = Array.from({ length: 10 }, (_, index) => {
    const [up, down] = (table.split('/')[index] ?? '').split('|').reverse();
    return { down: cardsOf(down), up: cardsOf(up) };
  });
  const named = cardsOf(stock);
  const pile = [...named, ...Array(rows * 10 - named.length).fill('??')];
  const runs = done.split('').map((letter) => finishedRun(SUIT_LETTERS.indexOf(letter)));
  const all = [...columns.flatMap(({ down, up }) => [...down, ...up]), ...pile, ...runs.flat()];
  const shuffled = deal(suits, 1);
  const rest = [...shuffled.columns.flatMap(({ down, up }) => [...down, ...up]), ...shuffled.stock].map(faceOf);
  for (const card of all) if (typeof card === 'number') rest.splice(rest.indexOf(card), 1);
  const spare = rest.splice(all.filter((card) => card === '??').length);
  const fill = (cards) => cards.flatMap((card) => (card === '*' ? spare : card === '??' ? rest.pop() : card));
  const filled = columns.map(({ down, up }) => ({ down: fill(down), up: fill(up) }));
  const { value, error } = identifyCards({ suits, columns: filled, stock: fill(pile), done: runs });
  if (error) throw new Error(error);
  return value;
}

/** A Classic game under way that stands at `position`. */
export const gameAt = (position, more) => ({
  ...newGame({ kind: 'classic', suits: position.suits, deal: 77 }),
  cut: { position: makePosition(position), moveCount: 50 },
  started: true,
  ...more,
});

export const ONE_MOVE_FROM_WIN = positionOf(1, 'KS-2S / AS', { done: 'SSSSSSS' });

/** Thirty cards in the first column, and most of the rest face up. */
export const CROWDED = positionOf(
  4,
  [
    '?? ?? ?? ?? ?? | KS QH JC TD 9S 4H 3C KD QS JH 5C 4D 9H 8C 7D 2S AH QD-5D',
    'KH-7H JS TC 3D 2D',
    '?? ?? | 8S-5S KC QC 6H',
    '?? | JC-7C AD 4S',
    '?? ?? | 6C 5H 2C AC TS',
    '?? | KS-TS 3H 2H',
    '?? ?? | ?? ?? ?? 6C-3C',
    '* | ?? ?? ?? ?? ??',
    '?? | ?? ?? 6S-AS',
    '?? ?? ?? 6H-4H',
  ].join('/'),
);
