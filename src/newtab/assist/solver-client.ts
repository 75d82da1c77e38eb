import type { Jobs } from '../../solver/worker.ts';

export type Ask = <Job extends keyof Jobs>(
  job: Job,
  ...values: Parameters<Jobs[Job]>
) => Promise<Awaited<ReturnType<Jobs[Job]>>>;

interface Options {
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number) => void;
}

/** Starts a worker for one task, and ends it afterwards. A cancelled task gives nothing. */
export async function withSolver<T>(task: (ask: Ask) => Promise<T>, { signal, onProgress }: Options = {}) {
  if (signal?.aborted) return undefined;
  const worker = new Worker(new URL('../../solver/worker.ts', import.meta.url), { type: 'module' });
  const ask: Ask = (job, ...values) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => ('progress' in data ? onProgress?.(data.progress) : resolve(data.answer));
      worker.onerror = ({ message }) => reject(new Error(`The solver failed: ${message}`));
      worker.postMessage([job, ...values]);
    });
  const cancelled = new Promise<undefined>((resolve) => signal?.addEventListener('abort', () => resolve(undefined)));
  try {
    return await Promise.race([task(ask), cancelled]);
  } finally {
    worker.terminate();
  }
}
