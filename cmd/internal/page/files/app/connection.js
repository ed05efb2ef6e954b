// Hears of a game's changes, and notices when the program has gone.

import {Store} from '../shared/store.js';
import {refresh} from './api.js';

export const lost = new Store(false);

/**
 * A hidden page hangs up, since a browser allows only a few connections to one server.
 * @param {string | undefined} id
 * @returns {() => void} what ends the following
 */
export function follow(id) {
  /** @type {EventSource | undefined} */
  let events;
  const listen = () => {
    events?.close();
    if (!id || document.hidden) return;
    events = new EventSource(`games/${id}/events`);
    events.addEventListener('open', () => lost.set(false));
    events.addEventListener('message', refresh);
    events.addEventListener('error', () => fetch('.', {method: 'HEAD'}).catch(() => lost.set(true)));
  };
  listen();
  document.addEventListener('visibilitychange', listen);
  return () => {
    events?.close();
    document.removeEventListener('visibilitychange', listen);
  };
}
