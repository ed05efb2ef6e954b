// Dialogs and toasts.

import {html, useId, useLayoutEffect, useRef} from '../vendor/preact.js';
import {Button} from './controls.js';
import {Store, useStore} from './store.js';
import {t} from './words.js';

/** @typedef {import('preact').ComponentChildren} Children */

/**
 * A modal dialog, open for as long as it is drawn. Without `onClose`, only its actions end it.
 * `onSubmit` runs on Enter, and for an action with type="submit".
 * @param {{title: string, onClose?: () => void, onSubmit?: () => void, actions?: Children, wide?: boolean, children?: Children}} props
 */
export function Dialog({title, onClose, onSubmit, actions, wide, children}) {
  const id = useId();
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close(); // gives the focus back
  }, []);
  /** @param {(() => void) | undefined} action */
  const instead = action => (/** @type {Event} */ event) => {
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    action?.();
  };
  return html`
    <dialog ref=${ref} class="dialog ${wide ? 'wide' : ''}" aria-labelledby=${id} closedby=${onClose ? undefined : 'none'}
      onCancel=${instead(onClose)}>
      <form onSubmit=${instead(onSubmit)}>
        <h2 id=${id}>${title}</h2>
        <div class="dialog-body stack">${children}</div>
        ${actions && html`<div class="dialog-actions">${actions}</div>`}
        ${onClose && html`<${Button} class="dialog-close" kind="quiet" icon="x" label=${t('close')} onClick=${onClose} />`}
      </form>
    </dialog>`;
}

/** @typedef {{label: string, run: () => void}} Action */
const shown = new Store(/** @type {{text: string, error?: boolean, action?: Action} | undefined} */ (undefined));

/** Says something in passing. An error stays until it is closed. @param {string} text @param {{error?: boolean, action?: Action}} options */
export function toast(text, options = {}) {
  const mine = {text, ...options};
  shown.set(mine);
  if (!options.error) setTimeout(() => shown.value === mine && shown.set(undefined), 6000);
}

/** Where toasts appear: once on a page. */
export function Toasts() {
  const now = useStore(shown);
  const close = () => shown.set(undefined);
  return html`
    <div class="toasts" role="status">
      ${now && html`
        <div class="toast ${now.error ? 'error' : ''}">
          <span>${now.text}</span>
          ${now.action && html`<${Button} size="small" onClick=${() => { close(); now.action?.run(); }}>${now.action.label}<//>`}
          <${Button} kind="quiet" size="small" icon="x" label=${t('close')} onClick=${close} />
        </div>`}
    </div>`;
}
