import {html} from '../../vendor/preact.js';
import {t} from './words.js';

/** @param {{language: import('./translate.js').Language}} props */
export function Progress({language: {translated, stale, missing}}) {
  const all = translated + stale + missing;
  return all > 0 && html`
    <span class="translate-progress">
      <progress aria-hidden="true" max=${all} value=${translated} />
      <span class="hint">${translated === all ? t('complete') : t('progress', {done: translated, all})}</span>
    </span>`;
}
