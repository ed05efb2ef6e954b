// Galleries of cards, sheets and pages. They scroll with the nearest box that does, and keep the reader's place in it.

import {html, useMemo, useRef} from '../vendor/preact.js';
import {Icon} from './controls.js';
import {language} from './language.js';
import {Picture} from './picture.js';
import {useKeptPlace} from './place.js';
import {NoteList} from './problems.js';
import {cardGroups, pageGroups} from './tiles.js';
import {t} from './words.js';

/** @typedef {import('preact').ComponentChildren} Children */
/** @typedef {import('./live.js').CardSet} CardSet */
/** @typedef {import('./tiles.js').Tile} Tile */
/**
 * `zoom` is a fraction of the printed size. `notes` sets each problem beside its card in full, in place of a badge.
 * With `onSelect` the cards are buttons, and `selected` is a card's ref. `start` and `onPlace` are as for useKeptPlace.
 * `actions` adds to a set's heading, and `after` to its tiles.
 * @typedef {{base: string, zoom?: number, trim?: boolean, safe?: boolean, notes?: boolean,
 *   selected?: string, onSelect?: (ref: string) => void, start?: string, onPlace?: (key: string) => void,
 *   actions?: (set: CardSet) => Children, after?: (set: CardSet) => Children}} Showing
 */

/**
 * The cards of a "cards" view, set by set.
 * @param {Showing & {view: import('./live.js').View, backs?: boolean, filter?: (card: import('./live.js').Card, set: CardSet) => boolean}} props
 */
export function CardGallery({view, backs, filter, ...rest}) {
  const groups = useMemo(() => cardGroups(view, {backs, filter}), [view, backs, filter, language.value]);
  return html`<${Gallery} groups=${groups} ...${rest} />`;
}

/** The pages of a "sheets" or "rules" view. @param {Showing & {view: import('./live.js').View, part: 'sheets' | 'rules'}} props */
export function PageGallery({view, part, ...rest}) {
  return html`<${Gallery} groups=${pageGroups(view, part)} zoom=${0.5} ...${rest} />`;
}

/** @param {Showing & {groups: import('./tiles.js').Group[]}} props */
export function Gallery({groups, base, zoom = 0.75, trim, safe, notes, selected, onSelect, start, onPlace, actions, after}) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  useKeptPlace(root, start ?? (selected && `card:${selected}`), onPlace);
  /** @param {MouseEvent} event */
  const click = event => {
    const ref = /** @type {Element} */ (event.target).closest('[data-ref]')?.getAttribute('data-ref');
    if (ref) onSelect?.(ref);
  };
  return html`
    <div ref=${root} class="gallery" onClick=${click} onKeyDown=${moveByArrows}>
      ${groups.map(({key, name, facts, tiles, set}) => {
        const stop = tiles.find(tile => tile.ref && tile.ref === selected) ?? tiles.find(tile => tile.ref);
        return html`
          <section key=${key} data-key=${key} class="gallery-group" tabindex="-1">
            <div class="gallery-heading">
              <h2 dir="auto">${name}</h2><span class="muted">${facts.join(' · ')}</span>${set && actions?.(set)}
            </div>
            <div class="tiles ${set ? '' : 'of-pages'}">
              ${tiles.map(tile => html`
                <${KeptTile} key=${tile.key} ...${{tile, base, zoom, trim, safe, notes}} button=${Boolean(onSelect && tile.ref)}
                  selected=${Boolean(selected) && tile.ref === selected} tabStop=${tile === stop} />`)}
              ${set && after?.(set)}
            </div>
          </section>`;
      })}
    </div>`;
}

/** @typedef {Pick<Showing, 'base' | 'zoom' | 'trim' | 'safe' | 'notes'> & {tile: Tile, button: boolean, selected: boolean, tabStop: boolean}} TileProps */

/** Draws a tile again only if it has changed, as few of a thousand do. @param {TileProps} props */
const KeptTile = props => useMemo(() => drawTile(props), [JSON.stringify(props), language.value]);

/** @param {TileProps} props */
function drawTile({tile, base, zoom, trim, safe, notes, button, selected, tabStop}) {
  const severity = ['error', 'warning'].find(grade => tile.notes.some(note => note.severity === grade) || tile.faces.some(face => face.mark === grade));
  const explained = notes && tile.notes.length > 0;
  const asButton = button && {type: 'button', 'data-ref': tile.ref, 'aria-pressed': selected, tabindex: tabStop ? 0 : -1};
  const classes = ['tile', selected && 'selected', explained && 'explained', tile.faces.length > 1 && 'several'];
  return html`
    <div class=${classes.filter(Boolean).join(' ')} data-key=${tile.key} tabindex=${button ? undefined : -1}>
      <${button ? 'button' : 'div'} class="tile-body" ...${asButton}>
        <span class="tile-faces">
          ${tile.faces.map(({key, caption, ...face}) => html`
            <span key=${key} class="tile-face" data-face=${key}>
              ${caption && html`<span class="tile-side">${caption}</span>`}
              <${Picture} ...${{...face, base, zoom, trim, safe}} label=${button ? '' : face.label} />
            </span>`)}
        </span>
        <span class="tile-caption">
          ${severity && html`
            <span class="tile-flag ${severity}" role="img" aria-label=${t(severity === 'error' ? 'error' : 'warning')}>
              <${Icon} name=${severity === 'error' ? 'circle-alert' : 'triangle-alert'} />
            </span>`}
          <bdi class="tile-name" title=${tile.ref && (button ? tile.name : `${tile.name} (${tile.ref})`)}>${tile.name}</bdi>
          ${tile.copies !== undefined && tile.copies !== 1 && html`<span class="badge">×${tile.copies}</span>`}
        </span>
      <//>
      ${explained && html`<${NoteList} notes=${tile.notes} source />`}
    </div>`;
}

/** Each set is one stop for Tab, and the arrow keys go from card to card. @param {KeyboardEvent} event */
function moveByArrows(event) {
  const from = /** @type {HTMLElement} */ (event.target);
  const step = {ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1}[event.key];
  if (!step || !from.matches('[data-ref]') || event.altKey || event.metaKey) return;
  event.preventDefault();
  const all = [.../** @type {Element} */ (event.currentTarget).querySelectorAll('button[data-ref]')];
  const at = all.indexOf(from), here = from.getBoundingClientRect();
  let ahead = step > 0 ? all.slice(at + 1) : all.slice(0, at).reverse();
  if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
    /** @param {Element} tile */
    const box = tile => tile.getBoundingClientRect();
    const row = ahead.find(tile => Math.abs(box(tile).bottom - here.bottom) > 2);
    ahead = ahead.filter(tile => row && Math.abs(box(tile).bottom - box(row).bottom) <= 2)
      .sort((a, b) => Math.abs(box(a).left - here.left) - Math.abs(box(b).left - here.left));
  }
  /** @type {HTMLElement | undefined} */ (ahead[0])?.focus();
}
