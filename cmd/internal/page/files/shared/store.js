// A value that lives outside the components, and redraws those that use it.

import {useLayoutEffect, useState} from '../vendor/preact.js';

/** @template T */
export class Store {
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    if (value === this.value) return;
    this.value = value;
    for (const listener of [...this.#listeners]) listener();
  }

  /** @param {() => void} listener @returns {() => void} what ends the listening */
  listen(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

/** @template T @param {Store<T>} store @returns {T} */
export function useStore(store) {
  const [, show] = useState(() => store.value);
  useLayoutEffect(() => {
    const follow = () => show(() => store.value);
    follow();
    return store.listen(follow);
  }, [store]);
  return store.value;
}
