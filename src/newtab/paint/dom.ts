/** An element of `index.html`. */
export const byId = (id: string): HTMLElement => document.getElementById(id)!;

export function setText(element: HTMLElement, text: string): void {
  // A text node that changes in place costs less to lay out than a new one.
  const node = element.firstChild ?? element.appendChild(new Text());
  if (node.nodeValue !== text) node.nodeValue = text;
}
