// One card: its neighbours, its picture and its form.

import {Button, Empty, Loading, Notice} from '../../shared/controls.js';
import {Picture} from '../../shared/picture.js';
import {NoteList} from '../../shared/problems.js';
import {html, useLayoutEffect, useRef} from '../../vendor/preact.js';
import {useLoad} from '../api.js';
import {go, href} from '../router.js';
import {unsaved} from '../saving.js';
import {CardField, Fields, focusField} from './fields.js';
import {addCard, arrival, cardHref, copyCard, inPlainWords, removeCard, whyLocked} from './model.js';
import {Stage} from './stage.js';
import {t} from './words.js';

/** @typedef {import('./model.js').Card} Card */

/** @param {{game: import('../main.js').Game, set: string, number: number}} props */
export function Editor({game, set, number}) {
  const base = `games/${game.id}/`;
  const {data, error, stale} = useLoad(`${base}card?${new URLSearchParams({set, number: String(number)})}`);
  const card = useSameCard(game.id, data, error?.reason === 'missing');
  useLayoutEffect(() => {
    if (!card || stale) return;
    arrival.ref = `${card.set}/${card.id}`;
    if (game.bundled && unsaved()) return;
    if (arrival.focus) focusField(arrival.focus.field, arrival.focus.caret);
    arrival.focus = undefined;
  }, [card, stale]);
  // Changing a bundled game draws this screen anew for the user's own, where the typing goes on.
  const typing = (/** @type {{target: HTMLInputElement}} */ {target}) => {
    if (game.bundled) arrival.focus = {field: target.closest('[data-field]')?.getAttribute('data-field') ?? '', caret: target.selectionStart ?? 0};
  };

  const openFile = (/** @type {string[]} */ ...file) => html`<${Button} size="small" href=${href(game.id, 'source', ...file)}>${t('openFile')}<//>`;
  if (!card) return error ? html`<${Empty} icon="triangle-alert" title=${whyLocked(error.reason ?? '', '')}>${openFile()}<//>` : html`<${Loading} />`;
  const locked = error?.reason === 'syntax' ? 'syntax' : card.locked;
  /** @param {number} by @param {string} icon @param {string} label */
  const step = (by, icon, label) => html`
    <${Button} kind="quiet" icon=${icon} label=${label} aria-disabled=${number + by < 1 || number + by > card.count}
      onClick=${() => number + by >= 1 && number + by <= card.count && go(cardHref(set, number + by), {replace: true})} />`;
  return html`
    <div class="card-editor">
      <div class="card-head">
        <${Button} kind="quiet" icon="arrow-left" label=${t('all')} href=${href(game.id, 'cards')}><span>${t('all')}</span><//>
        <div class="card-place">
          ${step(-1, 'chevron-left', t('previous'))}
          <span class="muted">${t('place', {set: card.setName, number: card.number, count: card.count})}</span>
          ${step(1, 'chevron-right', t('next'))}
        </div>
        <${Button} icon="plus" label=${t('add')} disabled=${locked === 'workbook'} onClick=${() => addCard(set)}><span>${t('add')}</span><//>
      </div>
      <${Stage} key="${card.set}" game=${game} card=${card} />
      <${Nearby} base=${base} card=${card} />
      <section key="${card.set}/${card.number}" class="card-form" aria-label=${card.label} onInput=${typing}>
        <div class="card-fields stack">
          <h2 dir="auto">${card.label}</h2>
          ${locked && html`
            <${Notice} icon="lock"><p>${whyLocked(locked, card.file)}</p>${locked !== 'workbook' && openFile(card.file)}<//>`}
          <${Fields} card=${{...card, locked}} />
          ${card.problems.length > 0 && html`<${NoteList} notes=${card.problems.map(inPlainWords)} />`}
        </div>
        ${!locked && html`
          <div class="card-actions">
            ${!card.lookUp && html`<${CardField} card=${card} field=${card.copies} />`}
            <div class="row">
              <${Button} icon="copy" label=${t('copy')} onClick=${() => copyCard(card)}>${t('copy')}<//>
              ${card.copies.value !== '0' && html`<${Button} kind="danger" icon="trash-2" label=${t('remove')} onClick=${() => removeCard(card)} />`}
            </div>
          </div>`}
      </section>
    </div>`;
}

/**
 * When cards come or go, by undo or in another program, the number may name another card. This goes to the one that was open.
 * @param {string} game @param {Card | undefined} card @param {boolean} gone
 */
function useSameCard(game, card, gone) {
  const last = useRef(card);
  const before = last.current;
  const shifted = card && before && card.set === before.set && card.number === before.number && card.count !== before.count && card.id !== before.id;
  if (!shifted) last.current = card;
  useLayoutEffect(() => {
    if (shifted || gone) go(before ? href(game, 'cards', before.set, before.id) : href(game, 'cards'), {replace: true});
  }, [shifted, gone]);
  return gone ? undefined : last.current;
}

/** @param {{base: string, card: Card}} props */
function Nearby({base, card}) {
  const strip = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => strip.current?.querySelector('[aria-current]')?.scrollIntoView({block: 'nearest', inline: 'nearest'}), [card.number]);
  const height = 64; // pixels
  return html`
    <nav ref=${strip} class="card-nearby" aria-label=${card.setName}>
      ${card.nearby.map(({number, label, face}) => face && html`
        <a key=${number} href=${cardHref(card.set, number)} title=${label} aria-current=${number === card.number ? 'page' : undefined}
          tabindex=${number === card.number ? undefined : -1}>
          <${Picture} ...${face} base=${base} label=${label} zoom=${height / face.height * 25.4 / 96} />
        </a>`)}
    </nav>`;
}
