// The page already shows the new position; these animations only let the eye catch up with it.
import { rankOf } from '../engine/cards.ts';
import { translation, type Board } from './board.ts';
import { uncover } from './faces.ts';
import type { Spot } from './layout.ts';

const EASING = 'cubic-bezier(.25,.8,.3,1)';
const FLYING_LAYER = 200;

/** Where cards are on their way to somewhere else, so that a new flight starts from there. */
const inFlight = new Map<HTMLElement, { flight: Animation; from: string }>();

export function fly(element: HTMLElement, from: string, duration: number, delay = 0, raise = true): Animation {
  inFlight.get(element)?.flight.cancel();
  const frames = { transform: [from, element.style.transform] };
  const flight = element.animate(frames, { duration, delay, easing: EASING, fill: 'backwards' });
  inFlight.set(element, { flight, from });
  if (raise) element.style.zIndex = String((Number(element.style.zIndex) % FLYING_LAYER) + FLYING_LAYER);
  flight.onfinish = () => land(element);
  return flight;
}

/** Ends a card's flight at once. */
export function land(element: HTMLElement): void {
  inFlight.get(element)?.flight.cancel();
  if (inFlight.delete(element)) element.style.zIndex = String(Number(element.style.zIndex) % FLYING_LAYER);
}

/** A stand-in for a card that has lost its element under a pile. */
function flyAway({ root }: Board, element: HTMLElement, spot: Spot, from: string, duration: number, delay: number) {
  for (const name of ['card', 'column', 'row']) element.removeAttribute(`data-${name}`);
  element.style.transform = translation(spot);
  root.append(element);
  fly(element, from, duration, delay).onfinish = () => {
    land(element);
    element.remove();
  };
}

/** Call before a redraw; call the result after it. */
export function prepareMotion(board: Board, duration: number): () => void {
  const before = board.drawing;
  const seenAt = new Map<HTMLElement, string>();
  // A flight that has not begun, as after a drop, is known to be at its start without a style pass.
  for (const [element, { flight, from }] of inFlight) {
    seenAt.set(element, flight.pending ? from : getComputedStyle(element).transform);
  }

  return () => {
    const { spots, elements, geometry } = board.drawing!;
    const raised = new Set<Spot['pile']>();
    for (const [card, spot] of spots) {
      const was = before?.spots.get(card);
      const old = before?.elements.get(card);
      const element = elements.get(card);
      if (!was) continue;
      const from = (old && seenAt.get(old)) || translation(was);
      const travels = was.pile !== spot.pile;
      const isDealt = was.pile === 'stock' && typeof spot.pile === 'number';
      const isCollected = travels && spot.pile === 'done';
      const delay = duration * (isDealt ? spot.pile * 0.12 : isCollected ? 0.3 + rankOf(card) * 0.1 : 0);
      const time = isCollected || isDealt ? duration * 1.4 : duration;

      if (isCollected && old) uncover(old, card, geometry);
      if (!element) {
        if (old && travels) flyAway(board, old, spot, from, time, delay);
        continue;
      }
      // A card stays above the one that it lies on, even while that one is in the air.
      if (travels || raised.has(spot.pile)) fly(element, from, time, delay);
      else if (was.y !== spot.y) fly(element, from, time, 0, false);
      else if (spot.faceUp && !was.faceUp) turnOver(element, spot, duration);
      if (Number(element.style.zIndex) > FLYING_LAYER) raised.add(spot.pile);
    }
  };
}

function turnOver(element: HTMLElement, spot: Spot, duration: number): void {
  const transform = [`${translation(spot)} scaleX(.05)`, `${translation(spot)} scaleX(1)`];
  element.animate({ transform }, { duration: duration * 1.1, easing: 'ease-out' });
}

export function shake(elements: readonly HTMLElement[], duration: number): void {
  for (const element of elements) element.animate({ translate: ['0', '-4px', '4px', '-2px', '0'] }, duration * 1.3);
}
