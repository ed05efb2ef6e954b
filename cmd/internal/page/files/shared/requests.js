// Requests to the server. Addresses are relative, such as "games/ID/about", since the page's own holds the secret.

import {Store, useStore} from './store.js';
import {useLayoutEffect, useRef, useState} from '../vendor/preact.js';
import {t} from './words.js';

/** An error as the server sends it. One of the kind "lost" got no answer. */
export class Fault extends Error {
  /** @param {{kind: 'conflict' | 'read-only' | 'refused' | 'failed' | 'lost', message: string, reason?: string, file?: string, theirs?: any}} sent */
  constructor({kind, message, reason, file, theirs}) {
    super(message);
    this.kind = kind;
    this.reason = reason;
    this.file = file;
    this.theirs = theirs;
  }
}

/** Grows whenever the open game may have changed, here or in another program. */
export const revision = new Store(0);
export const refresh = () => revision.set(revision.value + 1);

/** @param {string} address @param {RequestInit} options @returns {Promise<Response>} a good one; otherwise it throws a Fault */
export async function request(address, options = {}) {
  const response = await fetch(address, options).catch(error => {
    throw options.signal?.aborted ? error : new Fault({kind: 'lost', message: t('lost')});
  });
  if (response.ok) return response;
  const text = await response.text();
  throw new Fault(isJSON(response) ? JSON.parse(text) : {kind: 'failed', message: text.trim() || response.statusText});
}

/** @param {Response} response */
const isJSON = response => response.headers.get('Content-Type')?.startsWith('application/json');

/** What a page does to each value of an answer, as JSON.parse's second argument. */
export const reviver = new Store(/** @type {((key: string, value: any) => any) | undefined} */ (undefined));

/** @param {Response} response @returns {Promise<any>} */
export const answer = async response => (isJSON(response) ? JSON.parse(await response.text(), reviver.value) : undefined);

/** @param {string} address */
export const get = address => request(address).then(answer);

/** Whether any answer to useLoad is on its way, which may be older than the last save. */
export const loading = new Store(false);
let loads = 0;

/**
 * Gets JSON, and gets it again when the game changes, one request at a time. The last answer stays until the next comes,
 * so that nothing flickers; `stale` says that it is for another address.
 * @param {string | undefined | false} address
 * @returns {{data?: any, error?: Fault, stale: boolean}}
 */
export function useLoad(address) {
  const [last, setLast] = useState(/** @type {{address?: string, data?: any, error?: Fault}} */ ({}));
  const ask = useRef(() => {});
  useLayoutEffect(() => {
    let wanted = false, busy = false, ended = false;
    ask.current = async () => {
      wanted = true;
      if (!address || busy) return;
      busy = true;
      loading.set(++loads > 0);
      while (wanted && !ended) {
        wanted = false;
        const got = await get(address).then(data => ({data, error: undefined}), error => ({error}));
        if (!ended) setLast(before => ({...before.address === address && before, address, ...got}));
      }
      busy = false;
      loading.set(--loads > 0);
    };
    return () => void (ended = true);
  }, [address]);
  useLayoutEffect(() => void ask.current(), [address, useStore(revision)]);
  const stale = last.address !== address;
  return address ? {data: last.data, error: stale ? undefined : last.error, stale} : {stale: false};
}
