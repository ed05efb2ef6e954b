// Hears of a game's changes, tells the program that a page is open, and notices when the program has gone.

import {Store} from '../shared/store.js';
import {refresh} from './api.js';

export const lost = new Store(false);

/** @param {string} address @param {AbortSignal} signal @returns {Promise<void>} kept when the signal has ended the listening */
function listen(address, signal) {
  return new Promise(ended => {
    if (signal.aborted) return ended();
    const events = new EventSource(address);
    events.addEventListener('open', () => lost.set(false));
    events.addEventListener('message', refresh);
    // A program that has been started again on this port refuses the old secret.
    events.addEventListener('error', () => fetch('.', {method: 'HEAD'}).then(({ok}) => lost.set(!ok), () => lost.set(true)));
    signal.addEventListener('abort', () => ended(events.close()));
  });
}

/**
 * A browser allows only a few connections to one server, so hidden pages take turns at holding one.
 * @param {string | undefined} id of the open game
 * @returns {() => void} what ends the following
 */
export function follow(id) {
  let turn = new AbortController();
  const start = () => {
    turn.abort();
    const {signal} = turn = new AbortController();
    if (document.hidden) navigator.locks.request(location.pathname, {signal}, () => listen('present', signal)).catch(() => {});
    else listen(id ? `games/${id}/events` : 'present', signal);
  };
  start();
  document.addEventListener('visibilitychange', start);
  return () => {
    turn.abort();
    document.removeEventListener('visibilitychange', start);
  };
}
