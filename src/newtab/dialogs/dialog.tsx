import '@preact/signals';
import { render, type ComponentChildren } from 'preact';
import '../../ui/controls.css';
import './dialog.css';

/** Shows a modal dialog in place of any other. Resolves with the value given to `closeDialog`, or `''`. */
export function openDialog(
  title: string,
  content: ComponentChildren,
  size: 'small' | 'large' = 'small',
): Promise<string> {
  closeDialog();
  const dialog = Object.assign(document.createElement('dialog'), { className: size, ariaLabel: title });
  render(
    <>
      <div class="dialog-head">
        <h2>{title}</h2>
        <button aria-label="Close" onClick={() => closeDialog()}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="m6 6 12 12M18 6 6 18" />
          </svg>
        </button>
      </div>
      <div class="dialog-body" tabIndex={size === 'large' ? 0 : undefined}>
        {content}
      </div>
    </>,
    dialog,
  );
  // The dialog has no padding, so only a press on the backdrop has it as the target.
  dialog.onpointerdown = ({ target }) => target === dialog && dialog.close();
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      render(null, dialog);
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}

export const closeDialog = (value = ''): void =>
  document.querySelector<HTMLDialogElement>('dialog[open]')?.close(value);
