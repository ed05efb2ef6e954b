// Plans and downloads. Both stop when the part of the page that asked for them goes.

import {answer} from '../../shared/requests.js';
import {useEffect, useRef, useState} from '../../vendor/preact.js';
import {request} from '../api.js';

/** @typedef {import('../api.js').Fault} Fault */
/** @typedef {import('../../shared/steps/steps.js').File} File */
/** @typedef {{look: string, width: number, height: number, number: number, side?: 'front' | 'back'}} Page */
/** @typedef {import('../../shared/live.js').NoteList} Notes */
/** @typedef {{ref: string, name: string, count: number, edits: string, replaces: boolean}} ChangedCard */
/** @typedef {{print: ChangedCard[], discard: ChangedCard[], rules: boolean, partial: boolean}} Changes */
/**
 * @typedef {{problems: Notes, names: Record<string, string>, files: File[], sheets: Page[], rules: Page[], changes?: Changes,
 *   folder?: string, stamp: string, earlier: string}} Plan
 */

const pause = 120; // ms, so that typing does not start a plan for each key

/** @param {string} address @param {unknown} body @param {AbortSignal} signal */
const ask = (address, body, signal) => request(address, {method: 'POST', body: JSON.stringify(body), signal});

/**
 * Asks what some choices would give. The last answer stays while `busy`, and `stale` says that it is for other choices.
 * @param {string} address @param {unknown} body @param {unknown} revision
 * @returns {{data?: any, error?: Fault, busy: boolean, stale: boolean}}
 */
export function usePlan(address, body, revision = 0) {
  const asked = JSON.stringify(body);
  const [last, setLast] = useState(/** @type {{asked?: string, revision?: unknown, data?: any, error?: Fault}} */ ({}));
  useEffect(() => {
    const stop = new AbortController();
    const timer = setTimeout(async () => {
      const got = await ask(address, body, stop.signal).then(answer).then(data => ({data}), error => ({error}));
      if (!stop.signal.aborted) setLast({asked, revision, ...got});
    }, pause);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [address, asked, revision]);
  const stale = last.asked !== asked;
  return {data: last.data, error: stale ? undefined : last.error, stale, busy: stale || last.revision !== revision};
}

/**
 * Downloads files for some choices, and knows how each has fared. A change of the choices stops what is under way.
 * The browser gets a file only once all of it has come.
 * @param {string} address @param {object} body @param {string} stamp stands for the cards
 */
export function useDownloads(address, body, stamp = '') {
  const asked = JSON.stringify([body, stamp]);
  const [, redraw] = useState({});
  const fresh = () => ({asked, stop: new AbortController(), large: new Set(), files: /** @type {Map<string, 'busy' | 'done' | Fault>} */ (new Map())});
  const ref = useRef(fresh());
  if (ref.current.asked !== asked) ref.current = fresh();
  const {stop, files, large} = ref.current;
  useEffect(() => () => stop.abort(), [stop]);

  /** @param {string} name @param {object} more @returns {Promise<boolean>} whether the browser has the file */
  async function download(name, more = {}) {
    files.set(name, 'busy');
    redraw({});
    try {
      const response = await ask(address, {...body, ...more}, stop.signal);
      const href = URL.createObjectURL(await response.blob());
      if (response.headers.get('Pnpress-Notice') === 'large-file') large.add(name);
      Object.assign(document.createElement('a'), {href, download: name}).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      files.set(name, 'done');
    } catch (error) {
      files.set(name, /** @type {Fault} */ (error));
    }
    redraw({});
    return files.get(name) === 'done';
  }
  return {files, large, download};
}
