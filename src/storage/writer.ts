import type { Area, Items } from './host.ts';

const RETRY_MS = 5000;

export interface Writer {
  /** The write is issued before this returns, so closing the tab cannot lose it. */
  write(items: Items): void;
  /** Reads as if every write so far had succeeded. */
  read(keys: string[]): Promise<Items>;
}

/** Keeps what a failing or full area refused, and sends it again with the next write or after a while. */
export function openWriter(area: Area, onWritten: (succeeded: boolean) => void): Writer {
  let unsaved: Items = {};
  let writeCount = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function write(items: Items) {
    const turn = ++writeCount;
    unsaved = { ...unsaved, ...items };
    if (retry) clearTimeout(retry);
    const settle = (succeeded: boolean) => {
      if (turn !== writeCount) return;
      if (succeeded) unsaved = {};
      else retry = setTimeout(() => write({}), RETRY_MS);
      onWritten(succeeded);
    };
    area.set(unsaved).then(
      () => settle(true),
      () => settle(false),
    );
  }

  async function read(keys: string[]): Promise<Items> {
    const turn = writeCount;
    const items = await area.get(keys);
    return turn === writeCount ? { ...items, ...unsaved } : read(keys);
  }

  return { write, read };
}
