// What the reader has chosen, and where they are. It is kept in the address, so that it lasts through a reload.

import {Store} from '../shared/store.js';

/** @typedef {'cards' | 'sheets' | 'rules'} Part */

/** @type {Part[]} */
export const parts = ['cards', 'sheets', 'rules'];
export const zooms = [25, 50, 75, 100, 150, 200, 300]; // per cent of the printed size

const saved = new URLSearchParams(location.hash.slice(1));
/** @param {Part} part @param {number} usual */
const savedZoom = (part, usual) => zooms.find(zoom => String(zoom) === saved.get(part)) ?? usual;

export const settings = new Store({
  part: parts.find(part => part === saved.get('part')) ?? 'cards',
  /** With none, the server shows those of the command line. */
  languages: saved.getAll('lang').slice(0, 2),
  zoom: {cards: savedZoom('cards', 75), sheets: savedZoom('sheets', 50), rules: savedZoom('rules', 75)},
  backs: saved.get('backs') !== 'false',
  trim: saved.get('trim') === 'true',
  safe: saved.get('safe') === 'true',
});

/** The key of the tile that each part was left at. @type {Partial<Record<Part, string>>} */
export const places = {[settings.value.part]: saved.get('at') ?? ''};

function save() {
  const {part, zoom, backs, trim, safe, languages} = settings.value;
  const values = Object.entries({part, ...zoom, backs, trim, safe, ...places[part] && {at: places[part]}});
  const pairs = [...values.map(([name, value]) => [name, String(value)]), ...languages.map(tag => ['lang', tag])];
  history.replaceState(null, '', `#${new URLSearchParams(pairs)}`);
}

/** @param {Partial<typeof settings.value>} changes */
export function choose(changes) {
  settings.set({...settings.value, ...changes});
  save();
}

/** @param {Part} part @param {string} key */
export function notePlace(part, key) {
  places[part] = key;
  save();
}

/** @param {number} steps */
export function zoomBy(steps) {
  const {part, zoom} = settings.value;
  const next = zooms[zooms.indexOf(zoom[part]) + steps];
  if (next) choose({zoom: {...zoom, [part]: next}});
}
