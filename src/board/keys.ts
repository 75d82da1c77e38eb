/**
 * The key as a command would name it, on any layout: a digit by its place in the top row (French types `&` there),
 * and a letter by its place when the layout has no Latin one (Russian, Greek).
 */
export function keyName({ key, code }: KeyboardEvent): string {
  if (key === '?' || key.length > 1) return key;
  if (/[a-z\d]/i.test(key)) return key.toLowerCase();
  const place = /^Digit(\d)$/.exec(code) ?? (/\p{L}/u.test(key) ? /^Key(\w)$/.exec(code) : null);
  return place?.[1]?.toLowerCase() ?? key;
}

/** Keys typed into a field or a dialog are not ours. */
export const isForGame = ({ target }: KeyboardEvent): boolean =>
  !(target instanceof Element && target.closest('dialog, select, input:not([type=range])'));

export const hasModifier = ({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean => ctrlKey || metaKey || altKey;
