// Which cards differ from those that were printed, and why.

import {Notice} from '../../shared/controls.js';
import {html} from '../../vendor/preact.js';
import {href} from '../router.js';
import {t} from './words.js';

/** @typedef {import('./requests.js').ChangedCard} ChangedCard */

/** @param {ChangedCard[]} cards */
const total = cards => cards.reduce((sum, card) => sum + card.count, 0);
const name = (/** @type {ChangedCard} */ card) => html`<bdi>${card.name || card.ref}</bdi>${card.count > 1 && ` ×${card.count}`}`;

/** @param {{id: string, changes: import('./requests.js').Changes}} props */
export function Changes({id, changes: {print, discard, rules, partial}}) {
  if (print.length + discard.length === 0) return html`<${Notice} kind="good">${t(rules ? 'onlyRules' : 'nothingChanged')}<//>`;
  return html`
    <div class="panel print-changes">
      ${print.length > 0 && html`
        <section>
          <h3>${t('printAndAdd', {n: total(print)})}</h3>
          <ul>
            ${print.map(card => html`
              <li><a href=${href(id, 'cards', ...card.ref.split('/'))}>${name(card)}</a>
                <span class="hint">${card.edits || t(card.replaces ? 'looksDifferent' : 'isNew')}</span></li>`)}
          </ul>
        </section>`}
      ${discard.length > 0 && html`
        <section>
          <h3>${t('takeOut', {n: total(discard)})}</h3>
          <ul>${discard.map(card => html`<li>${name(card)}</li>`)}</ul>
        </section>`}
      ${rules && html`<p class="hint">${t('rulesChanged')}</p>`}
      ${partial && html`<p class="hint">${t('wasPartial')}</p>`}
    </div>`;
}
