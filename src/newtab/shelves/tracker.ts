// Shows which ranks of each suit are face up: a full row means that a run could be built.
import { computed } from '@preact/signals-core';
import { rankName, suitName } from '../../board/words.ts';
import { faceOf, KING, makeCard, RANK_LETTERS, RUN_LENGTH } from '../../engine/cards.ts';
import { suitIcon } from '../../ui/art/suits.ts';
import { byId } from '../paint/dom.ts';
import { moment, table } from '../table/state.ts';
import './shelves.css';

const RANKS = Array.from({ length: RUN_LENGTH }, (_, index) => KING - index);

const tracker = Object.assign(document.createElement('div'), { id: 'tracker' });
byId('shelves').prepend(tracker);

const isOn = computed(() => table.value!.settings.tracker);

const markup = computed(() => {
  const position = moment.value?.position;
  if (!position || !isOn.value) return '';
  const faceUp = new Set(position.columns.flatMap(({ up }) => up.map(faceOf)));
  const rows = Array.from({ length: position.suits }, (_, suit) => {
    const isUp = (rank: number) => faceUp.has(makeCard(rank, suit));
    const missing = RANKS.filter((rank) => !isUp(rank)).map(rankName);
    const label = `${suitName(suit)}: ${missing.length > 0 ? `not face up are ${missing.join(', ')}` : 'every rank is face up'}`;
    const cells = RANKS.map(
      (rank) => `<i${isUp(rank) ? ' class="up"' : ''}>${RANK_LETTERS[rank]!.replace('T', '10')}</i>`,
    );
    return `<p role="img" aria-label="${label}"><b class="suit-${suit}">${suitIcon(suit)}</b>${cells.join('')}</p>`;
  });
  return rows.join('');
});

isOn.subscribe((on) => (tracker.hidden = !on));
// Most moves show no new rank, and leave the markup as it is.
markup.subscribe((html) => (tracker.innerHTML = html));
