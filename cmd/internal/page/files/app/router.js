// Routes: "#/" is home, and "#/game/ID/SCREEN/…" a screen of one game.

import {Store} from '../shared/store.js';

export const screens = /** @type {const} */ (['cards', 'design', 'rules', 'translate', 'print', 'source']);

/** @returns {{id?: string, screen: typeof screens[number] | 'home', args: string[]}} */
function read() {
  try {
    const [, kind, id, screen, ...args] = location.hash.split('/').map(decodeURIComponent);
    if (kind === 'game' && /^[\w-]+$/.test(id ?? '')) return {id, screen: screens.find(name => name === screen) ?? 'cards', args};
  } catch {
    // An address that was cut short leads home.
  }
  return {screen: 'home', args: []};
}

export const route = new Store(read());
addEventListener('hashchange', () => route.set(read()));

/** @param {string} id @param {string} screen @param {...string} args may hold any text, slashes too */
export function href(id, screen = 'cards', ...args) {
  return `#/game/${[id, screen, ...args].map(encodeURIComponent).join('/')}`;
}

/** @param {string} address from href @param {{replace?: boolean}} options replace leaves no step for the Back button */
export function go(address, {replace} = {}) {
  history[replace ? 'replaceState' : 'pushState'](null, '', address);
  route.set(read());
}
