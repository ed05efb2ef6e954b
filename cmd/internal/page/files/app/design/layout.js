// One card, large, whose parts are picked by a click or from a list.

import {Button, Select, Tabs} from '../../shared/controls.js';
import {faceOf, Picture} from '../../shared/picture.js';
import {html, useLayoutEffect, useState} from '../../vendor/preact.js';
import {useLoad} from '../api.js';
import {go, href} from '../router.js';
import {Box} from './box.js';
import {t} from './words.js';

/** @typedef {{x: number, y: number}} Point as fractions of a face */
/**
 * @typedef {{x: number, y: number, width: number, height: number, depth: number, text: string, path: string[], fields: string[],
 *   kind: 'plain' | 'text' | 'icon' | 'image' | 'row' | 'column' | 'layers', settings: Record<string, string>}} Region
 */
/** @typedef {{look: string, width: number, height: number, regions: Region[]}} Regions */

const mostListed = 500; // cards in the list

/** @param {MouseEvent} event @returns {Point} */
export function pointOf({clientX, clientY, currentTarget}) {
  const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
  return {x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height};
}

/** @param {Region} region */
const shows = ({kind}) => kind === 'text' || kind === 'icon' || kind === 'image';

/** What is meant at a point: a text, icon or picture before what is painted, and then the smallest. @param {Regions} face @param {Point} point */
function regionAt({width, height, regions}, point) {
  const [x, y] = [point.x * width, point.y * height];
  /** @param {Region} region */
  const rank = region => (shows(region) ? 0 : region.settings.background ? 1 : 2);
  return regions.filter(r => r.path.length > 0 && x >= r.x && x <= r.x + r.width && y >= r.y && y <= r.y + r.height)
    .reverse().sort((a, b) => rank(a) - rank(b) || a.width * a.height - b.width * b.height)[0];
}

/** @param {Region | undefined} region */
const idOf = region => (region ? JSON.stringify(region.path) : '');

/** @param {Region} region */
function nameOf({kind, text, path}) {
  const words = [...text.replace(/\s+/g, ' ')];
  const about = words.length > 28 ? `${words.slice(0, 28).join('')}…` : words.join('') || (path.length === 2 ? path[1] : '');
  return about ? `${t(`kind-${kind}`)} · ${about}` : t(`kind-${kind}`);
}

/**
 * `clicked` holds the point of a click that led here, until the face's regions have come.
 * @param {{game: import('../main.js').Game, args: string[], sets: import('../../shared/live.js').CardSet[], design: import('./design.js').Design,
 *   colors: Record<string, string>, strip: unknown, problems: unknown, clicked: {current?: Point}}} props
 */
export function Layout({game, args: [ref, asked, ...path], sets, design, colors, strip, problems, clicked}) {
  const base = `games/${game.id}/`;
  const set = sets.find(({cards}) => cards.some(card => card.ref === ref)) ?? sets[0];
  const card = set.cards.find(card => card.ref === ref) ?? set.cards[0];
  const side = asked === 'back' && card.back ? 'back' : 'front';
  const {data, stale} = useLoad(`${base}regions?${new URLSearchParams({card: card.ref, side})}`);
  /** @type {Regions} */
  const face = data && !stale ? data : {look: '', width: 1, height: 1, regions: []};
  const [hovered, setHovered] = useState(/** @type {Region | undefined} */ (undefined));
  /** @param {string} ref @param {string} side @param {string[]} path */
  const show = (ref, side, path = []) => go(href(game.id, 'design', 'layout', ref, side, ...path), {replace: true});
  /** @param {Region | undefined} region */
  const pick = region => region && show(card.ref, side, region.path);
  useLayoutEffect(() => {
    if (face.regions.length === 0 || path.length > 0) return;
    pick((clicked.current && regionAt(face, clicked.current)) ?? face.regions.find(r => r.kind === 'text') ?? face.regions.find(r => r.path.length > 0));
    clicked.current = undefined;
  });

  const id = path.length > 0 ? JSON.stringify(path) : '';
  const chosen = face.regions.filter(region => idOf(region) === id);
  const around = face.regions.slice(0, face.regions.indexOf(chosen[0])).findLast(r => r.depth < chosen[0]?.depth && r.path.length > 0);
  const parts = face.regions.filter((r, i, all) => r.path.length > 0 && all.findIndex(other => idOf(other) === idOf(r)) === i)
    .map(region => ({value: idOf(region), label: '\u2002'.repeat(region.depth) + nameOf(region)}));
  if (chosen.length === 0) parts.unshift({value: id, label: id && face.look ? t('unseenPart') : ''});
  const listed = sets.flatMap(({name, cards}) => cards.filter((other, i) => i < mostListed / sets.length || other === card)
    .map(other => ({value: other.ref, label: sets.length > 1 ? `${name} · ${other.name}` : other.name})));
  /** @param {Region} region @param {string} look */
  const mark = ({x, y, width, height}, look) => html`<span class=${look} style=${{
    left: `${100 * x / face.width}%`, top: `${100 * y / face.height}%`, width: `${100 * width / face.width}%`, height: `${100 * height / face.height}%`,
  }} />`;
  const picture = faceOf(set, card, side);
  return html`
    <div class="design">
      <div class="design-form">
        ${strip}
        <div class="stack">
          <div class="design-part">
            <${Select} label=${t('part')} value=${id} options=${parts} onChange=${(/** @type {string} */ next) => show(card.ref, side, JSON.parse(next))} />
            <${Button} icon="arrow-up" label=${t('around')} aria-disabled=${!around} onClick=${() => pick(around)} />
          </div>
          ${id && html`<${Box} key=${id} ...${{game, path, design, colors}} region=${chosen[0]} cardRef=${card.ref} />`}
        </div>
      </div>
      <div class="design-table">
        <div class="design-choose">
          <${Select} label=${t('card')} hideLabel value=${card.ref} options=${listed}
            onChange=${(/** @type {string} */ next) => show(next, side, next.startsWith(`${set.id}/`) ? path : [])} />
          ${card.back && html`
            <${Tabs} label=${t('side')} value=${side} options=${[{value: 'front', label: t('front')}, {value: 'back', label: t('back')}]}
              onChange=${(/** @type {string} */ next) => show(card.ref, next)} />`}
        </div>
        <div class="design-face" style=${{'--aspect': picture.width / picture.height}}>
          <${Picture} base=${base} label=${card.name} ...${picture}>
            <span class="design-regions" onClick=${(/** @type {MouseEvent} */ event) => pick(regionAt(face, pointOf(event)))}
              onPointerMove=${(/** @type {MouseEvent} */ event) => setHovered(regionAt(face, pointOf(event)))} onPointerLeave=${() => setHovered(undefined)}>
              ${hovered && face.regions.includes(hovered) && idOf(hovered) !== id && mark(hovered, 'hovered')}
              ${chosen.map(region => mark(region, 'chosen'))}
            </span>
          <//>
        </div>
        <p class="hint">${t('clickPart')}</p>
        ${problems}
      </div>
    </div>`;
}
