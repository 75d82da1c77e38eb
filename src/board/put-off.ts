// Starting ten flights at once is too much for one frame, so each starts when its turn comes.
let tasks: { readonly at: number; readonly run: () => void }[] = [];
let timer = 0;

function runDue(): void {
  const now = performance.now();
  const due = tasks.filter(({ at }) => at <= now);
  tasks = tasks.filter(({ at }) => at > now);
  timer = tasks.length > 0 ? window.setTimeout(runDue, Math.min(...tasks.map(({ at }) => at)) - now) : 0;
  for (const { run } of due) run();
}

export function putOff(run: () => void, delay: number): void {
  tasks.push({ at: performance.now() + delay, run });
  timer ||= window.setTimeout(runDue, delay);
}

/** Starts now whatever was to start later. Call it before anything else touches the cards. */
export function hurry(): void {
  for (const { run } of tasks.splice(0)) run();
}
