// The frame that answers an input only sets the first cards moving. The rest of the drawing waits for its turn.

/** Nothing that is put off runs sooner than this, which leaves time for that frame. */
const FIRST_FRAME_MS = 30;

let tasks: { readonly at: number; readonly run: () => void }[] = [];
let timer = 0;

function runDue(): void {
  const now = performance.now();
  const due = tasks.filter(({ at }) => at <= now);
  tasks = tasks.filter(({ at }) => at > now);
  timer = tasks.length > 0 ? window.setTimeout(runDue, Math.min(...tasks.map(({ at }) => at)) - now) : 0;
  for (const { run } of due) run();
}

export function putOff(run: () => void, delay = 0): void {
  tasks.push({ at: delay && performance.now() + delay, run });
  timer ||= window.setTimeout(runDue, FIRST_FRAME_MS);
}

/** Starts now whatever was to start later. Call it before anything else touches the cards. */
export function hurry(): void {
  if (!timer) return;
  clearTimeout(timer);
  timer = 0;
  for (const { run } of tasks.splice(0)) run();
}
