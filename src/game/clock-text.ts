const twoDigits = (number: number) => String(Math.floor(number)).padStart(2, '0');

/** `4:07`, `1:04:07`. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`}:${twoDigits(seconds % 60)}`;
}
