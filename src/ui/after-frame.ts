/** Runs a task once the next frame is on screen, or at once in a hidden page, which gets no frame. */
export function afterFrame(task: () => unknown): void {
  if (document.hidden) task();
  else requestAnimationFrame(() => setTimeout(task));
}
