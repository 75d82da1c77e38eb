import { suitOf } from '../engine/cards.ts';
import { COLUMN_COUNT, type Move, type Position } from '../engine/position.ts';
import { cardName, cardsFrom, suitName } from './words.ts';

/** What happened between two positions. */
export function describeMove(before: Position, move: Move, after: Position): string {
  const sentences: string[] = [];
  if (move === 'deal') {
    sentences.push(`Dealt ${before.stock.slice(0, COLUMN_COUNT).map(cardName).join(', ')}.`);
  } else {
    const [from, to, count] = move;
    sentences.push(`Moved ${cardsFrom(before.columns[from]!.up.slice(-count))} to column ${to + 1}.`);
  }
  for (const run of after.done.slice(before.done.length))
    sentences.push(`Finished a run of ${suitName(suitOf(run[0]!))}.`);
  after.columns.forEach(({ down, up }, index) => {
    const was = before.columns[index]!;
    if (down.length < was.down.length && up.length > 0)
      sentences.push(`Turned up ${cardName(up[0]!)} in column ${index + 1}.`);
    else if (up.length === 0 && was.up.length > 0) sentences.push(`Column ${index + 1} is empty.`);
  });
  return sentences.join(' ');
}
