// The page already shows the new position; these animations only let the eye catch up with it.
import { rankOf } from '../engine/cards.ts';
import { translation, type Board } from './board.ts';
import { uncover } from './faces.ts';
import type { Spot } from './layout.ts';

const EASING = 'cubic-bezier(.25,.8,.3,1)';
const FLYING_LAYER = 200;

/** Where cards are on their way to somewhere else, so that a new flight starts from there. */
const inFlight = new Map<HTMLElement, Animation>();

/** Where the player let go of cards that have not set off yet. */
const dropped = new Map<HTMLElement, string>();

export const letGo = (element: HTMLElement, at: string): void => void dropped.set(element, at);

/** Sends back the dropped cards that no move has taken elsewhere. */
export function returnDropped(duration: number): void {
  if (duration) for (const [element, at] of dropped) fly(element, at, duration);
  dropped.clear();
}

function fly(element: HTMLElement, from: string, duration: number, delay = 0, raise = true): Animation {
  inFlight.get(element)?.cancel();
  dropped.delete(element);
  const frames = { transform: [from, element.style.transform] };
  const flight = element.animate(frames, { duration, delay, easing: EASING, fill: 'backwards' });
  inFlight.set(element, flight);
  if (raise) element.style.zIndex = String((Number(element.style.zIndex) % FLYING_LAYER) + FLYING_LAYER);
  flight.onfinish = () => land(element);
  return flight;
}

/** Ends a card's flight at once. */
export function land(element: HTMLElement): void {
  inFlight.get(element)?.cancel();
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
  const seenAt = new Map(dropped);
  for (const element of inFlight.keys()) seenAt.set(element, getComputedStyle(element).transform);

  return () => {
    const { spots, elements, geometry } = board.drawing!;
    const raised = new Set<Spot['pile']>();
    for (const [card, spot] of spots) {
      const was = before?.spots.get(card);
      const old = before?.elements.get(card);
      const element = elements.get(card);
      if (!was) continue;
      // A crowded column closes up by a few pixels a card, which is not worth thirty animations.
      const slides = Math.abs(was.y - spot.y) > geometry.strip * 0.6;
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
      else if (slides) fly(element, from, time, 0, false);
      else if (spot.faceUp && !was.faceUp) turnOver(element, spot, duration);
      if (inFlight.has(element) && Number(element.style.zIndex) > FLYING_LAYER) raised.add(spot.pile);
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
