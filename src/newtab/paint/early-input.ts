// The code that plays the game loads on the first sign of a player. What they do until then is kept, not dropped.
const INPUT = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'click', 'keydown', 'focusin'];

const recording = new AbortController();
const recorded: [EventTarget, Event][] = [];

export function recordInput(onInput: () => void): void {
  const record = (event: Event) => {
    recorded.push([event.target!, event]);
    onInput();
  };
  for (const type of INPUT) addEventListener(type, record, { capture: true, signal: recording.signal });
}

export function replayInput(): void {
  recording.abort();
  for (const [target, event] of recorded.splice(0)) target.dispatchEvent(event);
}
