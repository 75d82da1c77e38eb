import { setTimeout as sleep } from 'node:timers/promises';
import { deal } from '../../src/engine/deal.ts';
import { eventually, test } from '../support/expect.js';
import { dragMove, keyMove, playLine, wake, winningLine } from '../support/play.js';
import { seededRandom } from '../support/random-play.js';

/** All that shows of each card, in an order that does not depend on how it came there. */
const looksOf = (page) =>
  page.$$eval('.card:not(.peek)', (cards) =>
    cards
      .map((card) => {
        const { transform, zIndex } = getComputedStyle(card);
        const { x, bottom, width } = card.getBoundingClientRect();
        const showsFoot = document.elementFromPoint(x + width / 2, bottom - width / 3) === card;
        const classes = [...card.classList].filter((name) => name !== 'whole' || showsFoot);
        classes.sort((a, b) => a.localeCompare(b));
        const art = showsFoot ? card.innerHTML : card.querySelector('.strip-rank')?.outerHTML;
        return [transform, zIndex, classes, card.dataset.fit, card.dataset.card, art].join(' ');
      })
      .sort(),
  );

test('after hurried moves, undos and redos, the board comes to rest as a new tab draws it', async ({ app }) => {
  // Low enough to squeeze the columns.
  const viewport = { width: 1100, height: 460 };
  const page = await app.openTab('#2-7', { viewport, motion: true });
  const random = seededRandom(1);
  const line = winningLine(deal(2, 7)).slice(0, -1);
  let position = deal(2, 7);
  await wake(page);
  while (line.length > 0) {
    position = await playLine(page, position, line.splice(0, 24), (...all) =>
      (random() < 0.7 ? keyMove : dragMove)(...all),
    );
    const steps = 1 + Math.floor(random() * 12);
    for (const key of 'u'.repeat(steps) + 'y'.repeat(steps)) {
      await page.keyboard.press(key);
      await sleep(random() < 0.5 ? 0 : random() * 100);
    }
    const fresh = await app.openTab('', { viewport });
    await wake(fresh);
    const expected = await looksOf(fresh);
    await fresh.close();
    await page.bringToFront();
    await eventually(() => looksOf(page)).toEqual(expected);
  }
});
