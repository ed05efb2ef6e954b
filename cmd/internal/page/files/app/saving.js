// The one queue through which the page changes a game. One request is in flight at a time, and the latest typing wins.
// A conflict or a failure holds the queue until the user has chosen what to do, so no typing is lost.

import {toast} from '../shared/dialogs.js';
import {Store} from '../shared/store.js';
import {post, refresh} from './api.js';
import {route} from './router.js';

/** @typedef {import('./api.js').Fault} Fault */

/**
 * @typedef {object} Options
 * @property {string} [key] names the field; a save that still waits is replaced by the next with its key
 * @property {string} [mine] the text to show beside theirs in a conflict
 * @property {(answer: any) => void} [onSaved] runs before the next save is sent
 * @property {(fault: Fault) => void} [onRefused] in place of a toast with the server's message
 */

/** @typedef {Options & {id: string, action: string, body: any, overrule?: Fault, moved?: boolean, done: (answer?: any) => void}} Job */

/** @type {Job[]} the first is in flight or in trouble */
const queue = [];

/** @type {Store<{state: 'idle' | 'saving' | 'saved' | 'trouble', fault?: Fault, job?: Job}>} */
export const status = new Store({state: 'idle'});

/** Grows when the files have the last word over what was typed: after undo, redo, or the choice of theirs. */
export const resets = new Store(0);

/**
 * Posts to `games/ID/ACTION` of the open game, in its turn.
 * When the user keeps theirs over another program's change, the body is sent again with `was` set to the fault's
 * `theirs`. A body that is a function is called at each sending, and gets that fault to do likewise.
 * @param {string} action such as "edit"
 * @param {object | ((overruled?: Fault) => object)} body
 * @param {Options} options
 * @returns {Promise<any>} the answer, or undefined if the save was replaced, refused or given up
 */
export function save(action, body = {}, options = {}) {
  return new Promise(done => {
    const job = {...options, id: route.value.id ?? '', action, body, done};
    const last = queue.length - 1;
    const waiting = last > 0 || status.value.state === 'trouble';
    if (waiting && job.key && queue[last].key === job.key && queue[last].id === job.id) queue.pop()?.done();
    queue.push(job);
    if (status.value.state === 'trouble') status.set({...status.value, job: queue[0]});
    else if (queue.length === 1) send();
  });
}

/** @param {Job} job */
function bodyOf({body, overrule}) {
  if (typeof body === 'function') return body(overrule);
  return overrule && !(body instanceof Blob || body instanceof FormData) ? {...body, was: overrule.theirs} : body;
}

async function send() {
  let state = /** @type {'idle' | 'saved'} */ ('idle');
  while (queue.length > 0) {
    const [job] = queue;
    status.set({state: 'saving'});
    let answer;
    try {
      answer = await post(`games/${job.id}/${job.action}`, bodyOf(job));
      job.onSaved?.(answer);
      state = 'saved';
    } catch (error) {
      const fault = /** @type {Fault} */ (error);
      // A game that was just made differs from its original only by the name and the language given to it.
      if (fault.kind === 'conflict' && job.moved && ['edit', 'card'].includes(job.action) && !job.overrule) {
        job.overrule = fault;
        continue;
      }
      if (fault.kind !== 'refused') return status.set({state: 'trouble', fault, job});
      if (job.onRefused) job.onRefused(fault);
      else toast(fault.message, {error: true});
      state = 'idle';
    }
    queue.shift();
    job.done(answer);
    refresh();
  }
  status.set({state});
}

/** Sends the held save again. After a conflict, it then replaces the other program's change. @param {string} [id] of another game to save in */
export function retry(id) {
  const {state, fault, job} = status.value;
  if (state !== 'trouble' || !job) return;
  if (fault?.kind === 'conflict') job.overrule = fault;
  const from = job.id;
  for (const waiting of queue) if (id && waiting.id === from) Object.assign(waiting, {id, moved: true});
  send();
}

/** The last save that waits for the same field. @param {Job} job */
export const latest = job => queue.findLast(other => !!job.key && other.key === job.key) ?? job;

/** Drops the held save, with later typing in its field, and goes on with the rest. */
export function giveUp() {
  const {job} = status.value;
  if (!job) return;
  const dropped = (/** @type {Job} */ other) => other === job || (!!job.key && other.key === job.key);
  for (const other of queue.filter(dropped)) queue.splice(queue.indexOf(other), 1)[0].done();
  reset();
  send();
}

function reset() {
  resets.set(resets.value + 1);
  refresh();
}

export const undo = () => save('undo', {}, {onSaved: reset});
export const redo = () => save('redo', {}, {onSaved: reset});

/** Whether any save is yet to be made, or any of one field. @param {string} [key] */
export const unsaved = key => queue.some(job => !key || job.key === key);

/** Waits until all is saved or given up, as before a download. @returns {Promise<void>} */
export function settled() {
  return new Promise(done => {
    const stop = status.listen(() => unsaved() || done(stop()));
    if (!unsaved()) done(stop());
  });
}

addEventListener('beforeunload', event => unsaved() && event.preventDefault());
