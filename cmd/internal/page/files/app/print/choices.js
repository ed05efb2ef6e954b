// What the user has chosen, and the flags of "pnpress build" that stand for it.

import {language} from '../../shared/language.js';
import {Store} from '../../shared/store.js';

/** @typedef {import('../main.js').Game} Game */
/** @typedef {Record<string, string>} Flags */
/**
 * @typedef {{languages: string[], sets: {id: string, name: string}[], base: string, downloaded?: Record<string, string>,
 *   printer: {saved: Flags, error?: string}}} Offer
 */

const usual = {lang: '', lowInk: false, since: '', box: false, sleeved: false, without: /** @type {string[]} */ ([]), marks: '', cutter: '', maxSize: ''};
/** @typedef {typeof usual} Chosen */

/** A store that outlasts a reload, until its tab is closed. @template T @param {string} name @param {T} first @returns {Store<T>} */
function kept(name, first) {
  const store = new Store(first);
  try {
    store.set(JSON.parse(sessionStorage.getItem(name) ?? 'null') ?? first);
    store.listen(() => sessionStorage.setItem(name, JSON.stringify(store.value ?? null)));
  } catch {
    // The browser forbids storage, so the choices last until a reload.
  }
  return store;
}

/** Each game's choices. */
export const chosenFor = kept('print-choices', /** @type {Record<string, Partial<Chosen>>} */ ({}));

/** The printer's settings that were changed here and not remembered. They hold for every game. */
export const printerChanges = kept('printer', /** @type {Flags} */ ({}));

/** The paper and sides of a calibration that was not remembered. */
export const measuredWith = kept('measured-with', /** @type {Flags | undefined} */ (undefined));

/** @param {string} id @param {Partial<Chosen>} changes */
export const choose = (id, changes) => chosenFor.set({...chosenFor.value, [id]: {...chosenFor.value[id], ...changes}});

/** @param {Flags} changes */
export const setPrinter = changes => printerChanges.set({...printerChanges.value, ...changes});

export const twoSided = (/** @type {string} */ sides) => ['long-edge', 'short-edge', 'manual'].includes(sides);

/** As the server names a download. @param {Chosen} chosen */
export const recordName = chosen => chosen.lang + (chosen.lowInk ? '-low-ink' : '');

/** Leaves out the flags that have no value. @param {Record<string, string | boolean | undefined>} flags @returns {Flags} */
export const given = flags => Object.fromEntries(Object.entries(flags).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])));

/** @param {Flags} saved @returns {Flags} */
export const withDefaults = saved => ({paper: 'a4', sides: 'long-edge', ...saved});

/** A bundled game starts in the page's language, and the user's own as it is written. @param {Game} game */
export const wantedLanguage = game => chosenFor.value[game.id]?.lang ?? (game.bundled ? language.value : '');

/** Fills in the defaults, and drops the choices that the game or the printer no longer allows. @param {Game} game @param {Offer} offer */
export function settle(game, offer) {
  const printer = {...withDefaults(offer.printer.saved), ...given(printerChanges.value)};
  const chosen = {...usual, ...chosenFor.value[game.id], lang: wantedLanguage(game)};
  if (!offer.languages.includes(chosen.lang)) chosen.lang = offer.languages[0] ?? '';
  if (chosen.since === 'last' && !offer.downloaded?.[recordName(chosen)] || chosen.since === 'base' && !offer.base) chosen.since = '';
  if (printer.sides === 'fold' && chosen.cutter !== 'files') chosen.cutter = '';
  const sets = offer.sets.map(set => set.id).filter(set => !chosen.without.includes(set));
  const byHand = printer.sides === 'manual';
  const flags = given({
    lang: chosen.lang, 'low-ink': chosen.lowInk, only: sets.length < offer.sets.length && sets.join(','),
    box: chosen.box, sleeved: chosen.box && chosen.sleeved, marks: chosen.marks, cutter: chosen.cutter, 'max-size': chosen.maxSize,
    paper: printer.paper, sides: printer.sides, margin: printer.margin, 'back-offset': twoSided(printer.sides) && printer['back-offset'],
    'reverse-backs': byHand && printer['reverse-backs'], 'turn-backs': byHand && printer['turn-backs'],
  });
  return {chosen, printer, flags};
}
