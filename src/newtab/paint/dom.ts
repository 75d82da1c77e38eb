/** An element of `index.html`. */
export const byId = (id: string): HTMLElement => document.getElementById(id)!;

export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
