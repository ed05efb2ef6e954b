// All the cards, set by set, with a search and a filter.

import {Button, Checkbox, Empty, Icon, Loading, Notice, Select, TextField} from '../../shared/controls.js';
import {Gallery} from '../../shared/gallery.js';
import {language} from '../../shared/language.js';
import {NoteList} from '../../shared/problems.js';
import {cardGroups} from '../../shared/tiles.js';
import {html, useEffect, useMemo} from '../../vendor/preact.js';
import {useLoad} from '../api.js';
import {href} from '../router.js';
import {addCard, arrival, inPlainWords, openCard} from './model.js';
import {t} from './words.js';

/** @typedef {{id: string, label: string, copies: number, words: string}} Listed */
/** @typedef {{id: string, name: string, lookUp: boolean, locked: string, cards: Listed[]}} ListedSet */
/** @typedef {{query: string, only: string, backs: boolean}} Filter only is a set's id, or `troubled`, or "" */
/** @typedef {import('../../shared/live.js').Note} Note */

const troubled = '/problems'; // no id has a slash
const zoom = 0.72;
const mostNotes = 5;

/** A search takes no notice of capitals or accents. @param {string} text */
const folded = text => text.toLowerCase().normalize('NFD').replace(/[\u0300-\u036f]/g, '').replaceAll('đ', 'd');

/** @param {string} ref */
const open = ref => openCard(.../** @type {[string, string]} */ (ref.split('/')));

/** @param {import('../../shared/live.js').View} view @param {ListedSet[]} sets @param {Filter} filter */
function arrange(view, sets, {query, only, backs}) {
  const listed = new Map(sets.flatMap(set => set.cards.map(card => [`${set.id}/${card.id}`, card])));
  const faulty = new Set(view.problems.notes.filter(note => note.severity !== 'notice').map(note => note.card));
  const sought = folded(query).split(/\s+/).filter(Boolean);
  /** @param {string} ref @param {object} [faults] */
  const wanted = (ref, faults) => (only === troubled ? faulty.has(ref) || !!faults : !only || ref.startsWith(`${only}/`)) &&
    sought.every(word => folded(listed.get(ref)?.words ?? '').includes(word));
  const groups = cardGroups({...view, editions: view.editions.slice(0, 1)}, {backs, filter: card => wanted(card.ref, card.faults)})
    .filter(group => group.tiles.length > 0 || (!query && (!only || only === group.set?.id)))
    .map(group => ({...group, tiles: group.tiles.map(tile => ({...tile, name: listed.get(tile.ref ?? '')?.label ?? tile.name}))}));
  const unprinted = sets.map(set => ({...set, cards: set.cards.filter(card => (set.lookUp || card.copies === 0) && wanted(`${set.id}/${card.id}`))}))
    .filter(set => set.cards.length > 0);
  return {groups, unprinted, listed};
}

/** @param {{game: import('../main.js').Game, filter: Filter, onFilter: (filter: Filter) => void}} props */
export function Overview({game, filter, onFilter}) {
  const base = `games/${game.id}/`;
  /** @type {{data?: import('../../shared/live.js').View}} */
  const {data: view} = useLoad(`${base}view/cards?lang=`);
  /** @type {{data?: ListedSet[]}} */
  const {data: sets} = useLoad(`${base}cards`);
  const shown = useMemo(() => view && sets && arrange(view, sets, filter), [view, sets, filter, language.value]);
  useEffect(() => {
    const tile = shown && arrival.ref && document.querySelector(`[data-ref="${CSS.escape(arrival.ref)}"]`);
    if (tile instanceof HTMLElement) tile.focus({preventScroll: true});
  }, [!shown]);
  if (!view || !sets || !shown) return html`<${Loading} />`;

  /** @param {keyof Filter} key */
  const change = key => (/** @type {string | boolean} */ value) => onFilter({...filter, [key]: value});
  const choices = [{value: '', label: t('all')}, ...sets.map(set => ({value: set.id, label: set.name})), {value: troubled, label: t('withProblems')}];
  const errors = view.problems.notes.filter(note => note.severity === 'error');
  /** @param {Note} note */
  const mend = note => (!view.broken && shown.listed.has(note.card)
    ? html`<${Button} size="small" onClick=${() => open(note.card)}>${t('openCard')}<//>`
    : html`<${Button} size="small" href=${href(game.id, 'source')}>${t('openFile')}<//>`);
  /** @param {import('../../shared/live.js').CardSet} set */
  const adder = set => !filter.query && filter.only !== troubled && !sets.find(({id}) => id === set.id)?.locked && html`
    <button type="button" class="cards-add ${set.round ? 'round' : ''}" aria-label=${t('addTo', {set: set.name})} onClick=${() => addCard(set.id)}
      style=${{width: `${set.width * zoom}mm`, height: `${set.height * zoom}mm`}}>
      <${Icon} name="plus" />${set.width > 35 && t('add')}
    </button>`;

  return html`
    <div class="cards-tools" role="search">
      <div class="cards-search">
        <${Icon} name="search" />
        <${TextField} type="search" hideLabel label=${t('search')} placeholder=${t('search')} value=${filter.query} onInput=${change('query')} />
      </div>
      <${Select} hideLabel label=${t('show')} value=${filter.only} options=${choices} onChange=${change('only')} />
      <${Checkbox} label=${t('backs')} checked=${filter.backs} onChange=${change('backs')} />
    </div>
    <div class="cards-table">
      ${view.broken && html`<${Notice} kind="error">${t('broken')}<//>`}
      ${errors.length > 0 && html`
        <section class="cards-errors"><h2>${t('toMend')}</h2><${NoteList} notes=${errors.slice(0, mostNotes).map(inPlainWords)} action=${mend} /></section>`}
      <${Gallery} groups=${shown.groups} base=${base} zoom=${zoom} onSelect=${open} after=${adder} start=${arrival.ref ? `card:${arrival.ref}` : undefined} />
      ${shown.unprinted.map(set => html`
        <section key=${set.id}>
          <div class="gallery-heading"><h2 dir="auto">${set.name}</h2><span class="muted">${t(set.lookUp ? 'lookUp' : 'leftOut')}</span></div>
          <div class="row">
            ${set.cards.map(card => html`<${Button} key=${card.id} href=${href(game.id, 'cards', set.id, card.id)}><bdi>${card.label}</bdi><//>`)}
            ${set.lookUp && !set.locked && html`<${Button} kind="quiet" icon="plus" label=${t('addTo', {set: set.name})} onClick=${() => addCard(set.id)} />`}
          </div>
        </section>`)}
      ${shown.groups.length + shown.unprinted.length === 0 && (filter.query || filter.only) && html`
        <${Empty} icon="search" title=${t('noMatch')}>
          <${Button} onClick=${() => onFilter({...filter, query: '', only: ''})}>${t('showAll')}<//>
        <//>`}
    </div>`;
}
