// Keeps the page in step with the server.

import {useView} from '../shared/live.js';
import {refresh, revision} from '../shared/requests.js';
import {Store, useStore} from '../shared/store.js';
import {useEffect, useRef, useState} from '../vendor/preact.js';

/** @typedef {import('../shared/live.js').View} View */

export const stopped = new Store(false);

/** @type {EventSource | undefined} */
let events;

// A hidden page hangs up, since a browser allows only a few connections to one server.
function listen() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource('events');
  events.addEventListener('open', () => stopped.set(false));
  events.addEventListener('message', refresh);
  events.addEventListener('error', () => stopped.set(true));
}
listen();
document.addEventListener('visibilitychange', listen);

/** How long the cards' pictures have to themselves before the sheets are worked out, in ms. */
const headStart = 250;

/**
 * `view` is of the chosen part, `latest` of any, and `printed` the latest that has the PDFs and their problems.
 * @param {import('./settings.js').Part} part @param {string[]} languages
 * @returns {{view?: View, latest?: View, printed?: View}}
 */
export function useDeck(part, languages) {
  const {view, stale} = useView('', part, languages);
  const moment = `${useStore(revision)} ${languages}`;
  const [calm, setCalm] = useState('');
  useEffect(() => {
    const timer = view && !stale ? setTimeout(() => setCalm(moment), headStart) : undefined;
    return () => clearTimeout(timer);
  }, [view, moment]);
  const {view: files} = useView('', part === 'cards' && calm === moment ? 'files' : undefined, languages);

  const kept = useRef(/** @type {{latest?: View, printed?: View}} */ ({})).current;
  kept.latest = view ?? kept.latest;
  kept.printed = (part === 'cards' ? files : view) ?? kept.printed;
  return {view, ...kept};
}
