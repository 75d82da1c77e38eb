// A Quick game takes the solver a moment to make, so the next one is made while this one is played.
import type { SuitCount } from '../../engine/cards.ts';
import { makePosition, parsePosition } from '../../engine/notation.ts';
import type { Position } from '../../engine/position.ts';
import type { Setup } from '../../game/game.ts';
import { preparedQuickKey } from './arrival.ts';
import { withSolver } from '../assist/solver-client.ts';
import { randomSeed } from './dealing.ts';

const preparing = new Map<SuitCount, Promise<void>>();

const setupOf = (deal: number, { position, par }: { position: Position; par: number }): Setup => ({
  kind: 'quick',
  suits: position.suits,
  deal,
  puzzle: { position: makePosition(position), par },
});

function prepared(suits: SuitCount): Setup | undefined {
  const [deal, par, position = ''] = localStorage.getItem(preparedQuickKey(suits))?.split(' ') ?? [];
  const { value } = parsePosition(suits, position);
  return value && setupOf(Number(deal), { position: value, par: Number(par) });
}

async function prepare(suits: SuitCount): Promise<void> {
  const { deal, par, position } = (await withSolver((ask) => ask('findQuickGame', suits, randomSeed())))!;
  localStorage.setItem(preparedQuickKey(suits), `${deal} ${par} ${makePosition(position)}`);
}

export async function prepareQuick(suits: SuitCount): Promise<void> {
  if (!preparing.has(suits) && !prepared(suits))
    preparing.set(
      suits,
      prepare(suits).finally(() => preparing.delete(suits)),
    );
  await preparing.get(suits);
}

export async function takeQuickSetup(suits: SuitCount): Promise<Setup> {
  await prepareQuick(suits);
  const setup = prepared(suits);
  localStorage.removeItem(preparedQuickKey(suits));
  // Another tab may have taken it first.
  return setup ?? takeQuickSetup(suits);
}

/** The Quick game of a chosen deal, if it has one. */
export async function quickSetupOf({ suits, deal }: Setup): Promise<Setup | undefined> {
  const game = await withSolver((ask) => ask('makeQuickGame', suits, deal));
  return game && setupOf(deal, game);
}
