// Arranges a view as groups of tiles, each tile one card or page in every language on show.

import {languageName} from './language.js';
import {faceOf} from './picture.js';
import {t} from './words.js';

/** @typedef {import('./live.js').Card} Card */
/** @typedef {import('./live.js').CardSet} CardSet */
/** @typedef {import('./live.js').Note} Note */
/** @typedef {import('./live.js').View} View */
/** @typedef {import('./picture.js').Face & {key: string, label: string, caption: string}} TileFace */
/** @typedef {{key: string, name: string, ref?: string, copies?: number, faces: TileFace[], notes: Note[]}} Tile */
/** @typedef {{key: string, name: string, facts: string[], pieces: number, tiles: Tile[], set?: CardSet}} Group */

/** The pseudo-language's tag has the region XA. @param {string} tag */
export const editionName = tag => (tag === 'pseudo' || tag.endsWith('-XA') ? t('pseudo') : languageName(tag));

/** A card that continues has further parts, and not as many in every language. @param {Card} card */
const partsOf = card => [card, ...card.further ?? []];

/** @param {{width: number, height: number, round?: boolean}} size */
function sizeName({width, height, round}) {
  const [across, down] = [width, height].map(length => Number(length.toFixed(1)));
  return round ? t('roundSize', {across}) : t('size', {across, down});
}

/**
 * @param {View} view @param {{backs?: boolean, filter?: (card: Card, set: CardSet) => boolean}} options
 * @returns {Group[]}
 */
export function cardGroups({editions, problems, broken}, {backs, filter} = {}) {
  const whole = editions.filter(edition => edition.sets.length > 0);
  /** @type {Map<string, Note[]>} */
  const notes = new Map();
  for (const note of broken ? [] : problems.notes) notes.set(note.card, [...notes.get(note.card) ?? [], note]);

  return (whole[0]?.sets ?? []).map((set, s) => {
    /** @param {number} c @param {import('./live.js').Side} side @returns {TileFace[]} */
    const faces = (c, side) => whole.flatMap(({language, sets}, e) => partsOf(sets[s].cards[c]).map((part, p) => ({
      ...faceOf(sets[s], sets[s].cards[c], side, part), key: `${side}:${e}:${p}`, label: t('sideOf', {name: part.name, side: t(side)}),
      caption: [whole.length > 1 && editionName(language), side === 'back' && t('back')].filter(Boolean).join(' · '),
    })));
    const oneBack = set.cards.length > 1 &&
      whole.every(({sets}) => sets[s].cards.flatMap(partsOf).every((part, _, all) => part.back && part.back === all[0].back));
    const pieces = set.cards.reduce((sum, card) => sum + card.copies * partsOf(card).length, 0);
    // A back with a fault is shown even when backs are not, so that the mark has somewhere to stand.
    /** @param {TileFace[]} sides */
    const wanted = sides => sides.some(face => face.mark || backs && face.look);
    /** @param {Note} note */
    const onSharedBack = note => oneBack && note.side === 'back';

    /** @type {Tile[]} */
    const tiles = set.cards.flatMap((card, c) => {
      if (filter && !filter(card, set)) return [];
      const own = oneBack ? [] : faces(c, 'back');
      return {
        key: `card:${card.ref}`, name: card.name, ref: card.ref, copies: card.copies,
        faces: [...faces(c, 'front'), ...wanted(own) ? own : []], notes: notes.get(card.ref)?.filter(note => !onSharedBack(note)) ?? [],
      };
    });
    const shared = oneBack && tiles.length > 0 ? faces(0, 'back').filter(face => face.key.endsWith(':0')) : [];
    if (wanted(shared)) {
      tiles.unshift({
        key: `back:${set.id}`, name: t('sharedBack'), copies: pieces,
        faces: shared.map((face, e) => ({
          ...face, label: t('sideOf', {name: set.name, side: t('back')}), caption: whole.length > 1 ? editionName(whole[e].language) : '',
        })),
        notes: set.cards.flatMap(card => notes.get(card.ref) ?? []).filter(onSharedBack),
      });
    }
    const facts = [t('cardCount', {n: set.cards.length}), ...pieces === set.cards.length ? [] : [t('pieceCount', {n: pieces})], sizeName(set)];
    if (set.cards.length > 0 && set.cards.every(card => card.front && !card.back)) facts.push(t('noBack'));
    return {key: `set:${set.id}`, name: set.name, facts, pieces, tiles, set};
  }).filter(group => !filter || group.tiles.length > 0 || group.set.cards.length === 0);
}

/** @param {View} view @param {'sheets' | 'rules'} part @returns {Group[]} */
export function pageGroups({editions}, part) {
  const longest = editions.map(edition => edition.pages).sort((a, b) => b.length - a.length)[0] ?? [];
  if (longest.length === 0) return [];
  /** @param {import('./live.js').Page} page */
  const nameOf = ({number, side}) => {
    const name = t(part === 'sheets' ? 'sheetNumber' : 'pageNumber', {number});
    return side ? t('sideOf', {name, side: t(side)}) : name;
  };
  const tiles = longest.map((page, p) => ({
    key: `page:${p}`, name: nameOf(page), notes: [],
    faces: editions.flatMap(({language, pages}, e) => {
      if (!pages[p]) return [];
      const label = nameOf(pages[p]); // a language may need more sheets than another
      const caption = [editions.length > 1 && editionName(language), label !== nameOf(page) && label].filter(Boolean).join(' · ');
      return {key: String(e), look: pages[p].look, width: pages[p].width, height: pages[p].height, label, caption};
    }),
  }));
  const lengths = new Set(editions.map(edition => t('pageCount', {n: edition.pages.length})));
  return [{key: part, name: t(part), facts: [[...lengths].join(' / '), sizeName(longest[0])], pieces: longest.length, tiles}];
}

/** The key of the tile that a problem stands beside, if any. @param {Group[]} groups @param {Note} note */
export function tileKeyOf(groups, note) {
  const tiles = groups.flatMap(group => group.tiles);
  return (tiles.find(tile => tile.notes.includes(note)) ?? tiles.find(tile => tile.ref === note.card))?.key;
}
