// The page already shows the new position; these animations only let the eye catch up with it.
import { rankOf, type Card } from '../engine/cards.ts';
import { drawCard, label, translation, type Board } from './board.ts';
import { printFace, uncover } from './faces.ts';
import type { Geometry } from './geometry.ts';
import type { Spot } from './layout.ts';
import { putOff } from './put-off.ts';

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

function raise({ style }: HTMLElement): void {
  style.zIndex = String((Number(style.zIndex) % FLYING_LAYER) + FLYING_LAYER);
}

function fly(element: HTMLElement, from: string, duration: number, delay = 0): Animation {
  inFlight.get(element)?.cancel();
  dropped.delete(element);
  const frames = { transform: [from, element.style.transform] };
  const flight = element.animate(frames, { duration, delay, easing: EASING, fill: 'backwards' });
  inFlight.set(element, flight);
  raise(element);
  flight.onfinish = () => land(element);
  return flight;
}

/** Ends a card's flight at once. */
export function land(element: HTMLElement): void {
  inFlight.get(element)?.cancel();
  if (inFlight.delete(element)) element.style.zIndex = String(Number(element.style.zIndex) % FLYING_LAYER);
}

/** A dealt card is hidden, and not even drawn, until its turn to leave the stock. */
function bringOut(element: HTMLElement, card: Card, spot: Spot, geometry: Geometry): HTMLElement {
  element.hidden = false;
  if (drawCard(element, card, spot)) printFace(element, card, geometry);
  return element;
}

/** A stand-in for a card that has lost its element under a pile. */
function flyAway(element: HTMLElement, spot: Spot, from: string, duration: number, delay: number) {
  const leave = (wait: number) => {
    element.style.transform = translation(spot);
    fly(element, from, duration, wait).onfinish = () => {
      land(element);
      element.remove();
    };
  };
  // A card at rest can wait where it lies.
  if (inFlight.has(element) || dropped.has(element)) return leave(delay);
  if (spot.pile === 'done') raise(element);
  putOff(() => leave(0), delay);
}

/** How long a card waits before it flies, in flights. A row is dealt, and taken back, one card after another. */
function turnOf(card: Card, from: Spot['pile'], to: Spot['pile']): number {
  if (from === to) return 0;
  if (to === 'done') return 0.3 + rankOf(card) * 0.1;
  if (from === 'stock' && typeof to === 'number') return to * 0.12;
  return to === 'stock' && typeof from === 'number' ? (from + 1) * 0.04 : 0;
}

/** Call before a redraw; call the result after it. It takes out of `leaving` the elements that it will remove itself. */
export function prepareMotion(board: Board, duration: number): (leaving: Set<HTMLElement>) => void {
  const before = board.drawing;
  const seenAt = new Map(dropped);
  for (const element of inFlight.keys()) seenAt.set(element, getComputedStyle(element).transform);

  return (leaving) => {
    const { spots, elements, geometry } = board.drawing!;
    const raised = new Set<Spot['pile']>();
    spots.forEach((spot, card) => {
      const was = before?.spots.get(card);
      if (!was || was === spot) return;
      const old = before?.elements.get(card);
      const element = elements.get(card);
      if (!old && !element) return;
      const from = (old && seenAt.get(old)) || translation(was);
      const travels = was.pile !== spot.pile;
      const isDealt = was.pile === 'stock' && typeof spot.pile === 'number';
      const isCollected = travels && spot.pile === 'done';
      const delay = duration * turnOf(card, was.pile, spot.pile);
      const time = isCollected || isDealt ? duration * 1.4 : duration;

      // Each card of a finished run comes into view as the one on it leaves.
      if (isCollected && old) putOff(() => uncover(old, card, geometry), delay - duration * 0.2);
      if (!element) {
        if (!old || !travels || !leaving.delete(old)) return;
        label(old, card, spot, was);
        return flyAway(old, spot, from, time, delay);
      }
      if (element.hidden) putOff(() => fly(bringOut(element, card, spot, geometry), from, time), delay);
      // A crowded column closes up at once, which spares thirty animations.
      else if (travels || raised.has(spot.pile) || inFlight.has(element)) fly(element, from, time, delay);
      else if (spot.faceUp && !was.faceUp) turnOver(element, spot, duration);
      // A card stays above the one that it lies on, even while that one is in the air.
      if (inFlight.has(element)) raised.add(spot.pile);
    });
  };
}

function turnOver(element: HTMLElement, spot: Spot, duration: number): void {
  const transform = [`${translation(spot)} scaleX(.05)`, `${translation(spot)} scaleX(1)`];
  element.animate({ transform }, { duration: duration * 1.1, easing: 'ease-out' });
}

export function shake(elements: readonly HTMLElement[], duration: number): void {
  for (const element of elements) element.animate({ translate: ['0', '-4px', '4px', '-2px', '0'] }, duration * 1.3);
}
