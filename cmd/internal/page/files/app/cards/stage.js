// The large picture of a card. A click on a part of it leads to its field, or else to its box in the design.

import {Button, Empty, Tabs} from '../../shared/controls.js';
import {Picture} from '../../shared/picture.js';
import {html, useState} from '../../vendor/preact.js';
import {useLoad} from '../api.js';
import {dropping} from '../inputs/photo.js';
import {go, href} from '../router.js';
import {save} from '../saving.js';
import {focusField} from './fields.js';
import {labelOf, onRefused, placeOf} from './model.js';
import {t} from './words.js';

/** @typedef {import('./model.js').Card} Card */
/** @typedef {{x: number, y: number, width: number, height: number, kind: string, path: string[], fields: string[]}} Region */

/**
 * Frames and patterns lie over and under everything, so the uppermost box is seldom the one meant. It is the smallest
 * that shows a field, or else the smallest with words or a picture, or else the smallest of all.
 * @param {Region[]} regions @param {number} x @param {number} y in millimetres
 */
function regionAt(regions, x, y) {
  const rank = (/** @type {Region} */ r) => (['text', 'icon', 'image'].includes(r.kind) ? (r.fields.length > 0 ? 0 : 1) : 2);
  return regions.filter(r => (r.path.length > 0 || r.fields.length > 0) && x >= r.x && x <= r.x + r.width && y >= r.y && y <= r.y + r.height)
    .reverse().sort((a, b) => rank(a) - rank(b) || a.width * a.height - b.width * b.height).at(0);
}

/** @param {{game: import('../main.js').Game, card: Card}} props */
export function Stage({game, card}) {
  const [chosen, setChosen] = useState('');
  const [over, setOver] = useState(false);
  const keyOf = (/** @type {import('./model.js').Face} */ face) => `${face.side}${face.part}`;
  const face = card.faces.find(face => keyOf(face) === chosen) ?? card.faces.at(0);
  if (!face) {
    const left = card.copies.value === '0' && !card.lookUp;
    const putBack = () => save('card', {action: 'restore', ...placeOf(card)}, {onRefused});
    return html`
      <div class="card-stage">
        <${Empty} icon="layers" title=${t('notPrinted')}>
          ${left && html`<p>${t('noCopies')}</p>`}
          ${left && !card.locked && html`<${Button} onClick=${putBack}>${t('putBack')}<//>`}
        <//>
      </div>`;
  }
  const continues = card.faces.some(face => face.part > 1);
  const options = card.faces.map(face => ({value: keyOf(face), label: continues ? t('part', {side: t(face.side), part: face.part}) : t(face.side)}));
  /** A photo that is dropped on the card goes to its photo field. @param {File} file */
  const take = file => {
    const chooser = /** @type {HTMLInputElement | null} */ (document.querySelector('[data-field] input[type=file]'));
    const transfer = new DataTransfer();
    transfer.items.add(file);
    if (chooser && !card.locked) Object.assign(chooser, {files: transfer.files}).dispatchEvent(new Event('change'));
  };
  return html`
    <div class="card-stage ${over ? 'over' : ''}" ...${dropping(take, setOver)}>
      <div class="card-room">
        <div style=${{'--shape': face.width / face.height, '--most': `${face.width * 2.6}mm`}}>
          <${Picture} ...${face} base="games/${game.id}/" label=${card.label}>
            ${face.part === 1 && html`<${Parts} game=${game} card=${card} face=${face} />`}
          <//>
        </div>
      </div>
      <div class="card-sides">
        ${options.length > 1 && html`<${Tabs} label=${t('side')} value=${keyOf(face)} options=${options} onChange=${setChosen} />`}
        <p class="hint">${t('clickHint')}</p>
      </div>
    </div>`;
}

/** The form and the Design screen give the keyboard the same reach. @param {{game: import('../main.js').Game, card: Card, face: import('./model.js').Face}} props */
function Parts({game, card, face}) {
  const ref = `${card.set}/${card.id}`;
  const {data} = useLoad(`games/${game.id}/regions?${new URLSearchParams({card: ref, side: face.side})}`);
  const [hovered, setHovered] = useState(/** @type {Region | undefined} */ (undefined));
  /** @param {MouseEvent & {currentTarget: HTMLElement}} event */
  const under = ({clientX, clientY, currentTarget}) => {
    const box = currentTarget.getBoundingClientRect();
    return regionAt(data?.regions ?? [], face.width * (clientX - box.left) / box.width, face.height * (clientY - box.top) / box.height);
  };
  /** @param {Region} region */
  const fieldOf = region => region.fields.flatMap(name => card.fields.filter(field => field.name === name && field.type !== 'focus')).at(0);
  /** @param {MouseEvent & {currentTarget: HTMLElement}} event */
  const click = event => {
    const region = under(event), field = region && fieldOf(region);
    setHovered(undefined);
    if (field) focusField(field.name);
    else if (region) go(href(game.id, 'design', 'layout', ref, face.side, ...region.path));
  };
  const field = hovered && fieldOf(hovered);
  /** @param {number} length @param {number} whole */
  const share = (length, whole) => `${100 * length / whole}%`;
  return html`
    <span class="card-parts" aria-hidden="true" data-ready=${!!data} onClick=${click} onPointerLeave=${() => setHovered(undefined)}
      onPointerMove=${(/** @type {Parameters<under>[0]} */ event) => setHovered(under(event))}>
      ${hovered && html`
        <span class="card-part ${field ? '' : 'of-design'}" style=${{
          left: share(hovered.x, face.width), top: share(hovered.y, face.height), width: share(hovered.width, face.width), height: share(hovered.height, face.height),
        }}><span>${field ? labelOf(field) : t('inDesign')}</span></span>`}
    </span>`;
}
