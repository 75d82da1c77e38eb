import { suitIcon } from '../../ui/art/suits.ts';
import { byId } from '../paint/dom.ts';

const PIECES = 44;
const COLOURS = ['#fff', '#ff7b86', '#ffd76a', '#9fdcff'];
const RISE_AND_FALL = ['cubic-bezier(.33,.67,.67,1)', 'cubic-bezier(.33,0,.67,.33)'];

/** A short fountain of suits. It takes no input, and clears itself away. */
export function celebrate(): void {
  for (let index = 0; index < PIECES; index++) {
    const piece = byId('game').appendChild(document.createElement('div'));
    piece.className = 'confetti';
    piece.innerHTML = suitIcon(index % 4);
    piece.style.color = COLOURS[Math.floor(Math.random() * COLOURS.length)]!;
    const across = (index / (PIECES - 1) - 0.5) * 110;
    const timing = { duration: 1500 + Math.random() * 600, delay: Math.random() * 500 };
    const arc = ['0 0', `0 -${50 + Math.random() * 45}vh`, '0 0'];
    piece.animate({ translate: arc, easing: RISE_AND_FALL }, timing);
    const drift = ['none', `translateX(${across}vw) rotate(${across * 12}deg)`];
    piece.animate({ transform: drift }, timing).onfinish = () => piece.remove();
  }
}
