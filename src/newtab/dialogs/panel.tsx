import '@preact/signals';
import { render, type ComponentChildren } from 'preact';
import { byId } from '../paint/dom.ts';
import { focusTarget } from '../play/messages.ts';
import '../../ui/controls.css';
import './panel.css';

/** A box over the board that, unlike a dialog, leaves the game playable. No content takes it away. */
export function showPanel(id: string, label: string, content?: ComponentChildren): HTMLElement | undefined {
  const old = document.getElementById(id);
  if (content) {
    const panel =
      old ??
      byId('game').appendChild(
        Object.assign(document.createElement('section'), { id, className: 'panel', ariaLabel: label }),
      );
    render(content, panel);
    return panel;
  }
  if (!old) return undefined;
  if (old.contains(document.activeElement)) focusTarget()?.focus();
  render(null, old);
  old.remove();
  return undefined;
}
