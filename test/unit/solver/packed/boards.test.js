import { describe, expect, it } from 'vitest';
import { ACE, faceOf, makeCard } from '../../../../src/engine/cards.ts';
import { deal } from '../../../../src/engine/deal.ts';
import { COLUMNS, hiddenCount, viewOf } from '../../../../src/engine/position.ts';
import { legalMoves, play } from '../../../../src/engine/rules.ts';
import { runLength } from '../../../../src/engine/runs.ts';
import { Boards, COLLECTED, TURNED, UNKNOWN } from '../../../../src/solver/packed/boards.ts';
import { scramble } from '../../../../src/solver/packed/hash.ts';
import { ALL_SPLITS, listShifts, WHOLE_RUNS } from '../../../../src/solver/packed/list-shifts.ts';
import { DEAL, MOST_SHIFTS, packShift, unpackMove } from '../../../../src/solver/packed/moves.ts';
import { solve } from '../../../../src/solver/solve.ts';
import { positionOf } from '../../../support/positions.js';

const pack = (move) => (move === 'deal' ? DEAL : packShift(...move));

function shiftsOf(boards, splits) {
  const out = new Uint16Array(MOST_SHIFTS);
  return [...out.subarray(0, listShifts(boards, 0, splits, out))].sort((a, b) => a - b);
}

const columnsOf = (boards) =>
  COLUMNS.map((column) => [
    Array.from({ length: boards.height(0, column) }, (_, row) => boards.card(0, column, row)),
    boards.hidden(0, column),
    boards.run(0, column),
  ]);

function distinctShifts(position) {
  const { columns, stock } = position;
  const firstGap = columns.findIndex(({ up }) => up.length === 0);
  const isRepeat = ([from, to, count]) =>
    stock.length === 0 &&
    columns[to].up.length === 0 &&
    (to !== firstGap || count === columns[from].up.length + columns[from].down.length);
  return legalMoves(position).filter((move) => move !== 'deal' && !isRepeat(move));
}

/** Plays on both forms of the rules, and compares them after every move. */
function expectAgreement(start, nextMove) {
  const boards = new Boards(2);
  boards.load(0, start);
  let position = start;
  for (let turn = 0, move; (move = nextMove(position, turn)); turn++) {
    const before = position;
    position = play(position, move);
    const turned = hiddenCount(position) < hiddenCount(before) ? TURNED : 0;
    const collected = position.done.length > before.done.length ? COLLECTED : 0;
    expect(boards.play(0, pack(move))).toBe(turned | collected);
    expect(columnsOf(boards)).toEqual(
      position.columns.map(({ down, up }) => [[...down, ...up].map(faceOf), down.length, runLength(up)]),
    );
    expect(shiftsOf(boards, ALL_SPLITS)).toEqual(
      distinctShifts(position)
        .map(pack)
        .sort((a, b) => a - b),
    );
    expect(boards.canDeal(0)).toBe(legalMoves(position).includes('deal'));
    expect(boards.runsDone(0)).toBe(position.done.length);
    boards.load(1, position);
    expect(boards.hash(0)).toBe(boards.hash(1));
    boards.load(1, start);
  }
}

describe('packed boards', () => {
  it.each([1, 2, 4])('agree with the engine through random play with %i suits', (suits) => {
    for (let number = 1; number <= 5; number++) {
      expectAgreement(deal(suits, number), (position, turn) => {
        const moves = legalMoves(position);
        return turn < 150 && moves[(scramble(number * 1000 + turn) >>> 0) % moves.length];
      });
    }
  });

  it.each([1, 4])('agree with the engine through a %i-suit win', (suits) => {
    const { moves } = solve(deal(suits, 3), { seconds: 60 });
    expectAgreement(deal(suits, 3), (_, turn) => moves[turn]);
  });

  it('agree with the engine when one deal finishes two runs', () => {
    const position = positionOf(1, '* | KS-2S / ?? / ?? / ?? | KS-2S / ?? / ?? / ?? / ?? / ?? / ??', {
      stock: 'AS 5S 5S AS',
      rows: 1,
    });
    expect(play(position, 'deal').done).toHaveLength(2);
    expectAgreement(position, (_, turn) => ['deal'][turn]);
  });

  it('collect the run that an identified card finishes', () => {
    const boards = new Boards(1);
    boards.load(0, viewOf(positionOf(1, '* | KS-2S / ?? / ?? / ?? / ?? / ?? / ?? / ?? / ?? / ??', { rows: 1 })));
    boards.play(0, DEAL);
    expect(boards.identify(0, 0, makeCard(ACE, 0))).toBe(COLLECTED | TURNED);
    expect(boards.top(0, 0)).toBe(UNKNOWN);
  });

  it('show an unknown card, which cannot move, where a view turns one up', () => {
    const boards = new Boards(1);
    boards.load(0, viewOf(deal(1, 1)));
    const [move] = shiftsOf(boards, WHOLE_RUNS);
    const [from] = unpackMove(move);
    expect(boards.play(0, move)).toBe(TURNED);
    expect(boards.top(0, from)).toBe(UNKNOWN);
    const touched = shiftsOf(boards, ALL_SPLITS).flatMap((shift) => unpackMove(shift).slice(0, 2));
    expect(touched).not.toContain(from);
  });
});
