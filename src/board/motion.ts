// The page already shows the new position; these animations only let the eye catch up with it.
import { rankOf } from '../engine/cards.ts';
import type { Change } from './arrange.ts';
import { translation, type Board } from './board.ts';
import { drawCard, dressCard, placeCard } from './draw-cards.ts';
import { uncover } from './faces.ts';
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

function flyTo({ element, spot }: Change, from: string, duration: number, delay = 0): Animation {
  element.style.transform = translation(spot);
  return fly(element, from, duration, delay);
}

/** A card that ends up under a pile loses its element on arrival. */
function flyAway(change: Change, from: string, duration: number, delay: number) {
  const { element, spot } = change;
  const leave = (wait: number) => {
    flyTo(change, from, duration, wait).onfinish = () => {
      land(element);
      element.remove();
    };
  };
  // A card at rest can wait where it lies.
  if (inFlight.has(element) || dropped.has(element)) return leave(delay);
  if (spot.pile === 'done') raise(element);
  putOff(() => leave(0), delay);
}

/** Dealt cards wait here, undrawn, for their turn to leave the stock. */
const wings = Object.assign(document.createElement('div'), { hidden: true });

function dealInTurn(board: Board, change: Change, from: string, duration: number, delay: number) {
  if (!wings.isConnected) board.root.append(wings);
  wings.append(change.element);
  putOff(() => {
    drawCard(board, change);
    flyTo(change, from, duration);
  }, delay);
}

/** In flights: how long a card waits, and how long it flies. A row or a run goes one card after another. */
function timingOf({ card, pile: to }: Spot, from: Spot['pile']): { wait: number; length: number } {
  if (to === 'done' && from !== to) return { wait: 0.3 + rankOf(card) * 0.1, length: 1.4 };
  if (from === 'stock' && typeof to === 'number') return { wait: to * 0.12, length: 1.4 };
  return { wait: to === 'stock' && typeof from === 'number' ? (from + 1) * 0.04 : 0, length: 1 };
}

/** Call before `arrange`; the result draws its changes. */
export function prepareMotion(board: Board, duration: number): (changes: readonly Change[]) => void {
  const seenAt = new Map(dropped);
  inFlight.forEach((_, element) => seenAt.set(element, getComputedStyle(element).transform));
  const raised = new Set<Spot['pile']>();
  const undressed: Change[] = [];

  /** A new face, or the stock's next back, is dear to draw and is not missed in the first frame. */
  function drawInPlace(change: Change) {
    placeCard(board, change);
    if (turnsUp(change) || (change.spot.pile === 'stock' && change.was?.pile === 'stock')) undressed.push(change);
    else dressCard(board, change);
  }

  function draw(change: Change) {
    const { element, isNew, spot, was = spot } = change;
    // A crowded column closes up without motion, which spares thirty animations.
    if (was.pile === spot.pile && !raised.has(spot.pile) && !inFlight.has(element)) return drawInPlace(change);
    const from = seenAt.get(element) ?? translation(was);
    const { wait, length } = timingOf(spot, was.pile);
    const [time, delay] = [duration * length, duration * wait];
    // Each card of a finished run comes into view as the one on it leaves.
    if (spot.pile === 'done' && !isNew)
      putOff(() => uncover(element, spot.card, board.drawing!.geometry), delay - duration * 0.2);
    if (spot.buried) return flyAway(change, from, time, delay);
    if (isNew && was.pile === 'stock') return dealInTurn(board, change, from, time, delay);
    drawInPlace(change);
    flyTo(change, from, time, delay);
    // A card stays above the one that it lies on, even while that one is in the air.
    raised.add(spot.pile);
  }

  function dressTheRest() {
    for (const change of undressed) {
      dressCard(board, change);
      if (turnsUp(change) && !inFlight.has(change.element)) turnOver(change, duration);
    }
  }

  return (changes) => {
    putOff(dressTheRest);
    changes.forEach(draw);
  };
}

const turnsUp = ({ spot, was }: Change) => spot.faceUp && !was?.faceUp;

function turnOver({ element, spot }: Change, duration: number): void {
  const transform = [`${translation(spot)} scaleX(.05)`, `${translation(spot)} scaleX(1)`];
  element.animate({ transform }, { duration: duration * 1.1, easing: 'ease-out' });
}

export function shake(elements: readonly HTMLElement[], duration: number): void {
  for (const element of elements) element.animate({ translate: ['0', '-4px', '4px', '-2px', '0'] }, duration * 1.3);
}
