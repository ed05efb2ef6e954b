// Keeps what has been typed in each field, for as long as the server's answers lag behind it.

import {loading} from '../shared/requests.js';
import {useStore} from '../shared/store.js';
import {useLayoutEffect, useState} from '../vendor/preact.js';
import {route} from './router.js';
import {resets, save, unsaved} from './saving.js';

/**
 * By the key of each field: `was` is what the file holds, and `earlier` has the texts that a late answer may still show.
 * @template Typed
 * @extends {Map<string, {typed: Typed, was: string, earlier: Set<string>}>}
 */
export class Drafts extends Map {
  constructor() {
    super();
    resets.listen(() => this.forgetSaved());
  }

  forgetSaved() {
    this.forEach((_, key) => unsaved(key) || this.delete(key));
  }

  /** @param {string} key @param {string} saved what the server last said that it holds @param {Typed} typed */
  note(key, saved, typed) {
    const draft = this.get(key) ?? {typed, was: saved, earlier: new Set([saved])};
    draft.typed = typed;
    this.set(key, draft);
    return draft;
  }
}

/** @type {Drafts<string>} */
const drafts = new Drafts();
route.listen(() => drafts.forgetSaved());

/**
 * A field that saves as it is typed in:
 *
 *   const [name, setName] = useTyping(path.join('/'), card.name, 'edit', (value, was) => ({path, value, was}));
 *
 * The body also gets `group: key`, which makes a run of typing one step of undo.
 * @param {string} key names the field within the game
 * @param {string} saved what the server last said that it holds
 * @param {string} action
 * @param {(text: string, was: string) => object} body
 * @param {Pick<import('./saving.js').Options, 'onRefused'>} options
 * @returns {[string, (text: string) => void]}
 */
export function useTyping(key, saved, action, body, options = {}) {
  const [, redraw] = useState({});
  useStore(resets);
  useStore(loading);
  const known = drafts.get(key);
  const caughtUp = known && !unsaved(key) && !loading.value && (saved === known.typed || !known.earlier.has(saved));
  useLayoutEffect(() => void (caughtUp && drafts.delete(key)));
  /** @param {string} text */
  const type = text => {
    const draft = drafts.note(key, saved, text);
    draft.earlier.add(text);
    redraw({});
    save(action, overruled => ({group: key, ...body(text, overruled ? overruled.theirs : draft.was)}),
      {...options, key, mine: text, onSaved: () => (draft.was = text)});
  };
  return [known && !caughtUp ? known.typed : saved, type];
}
