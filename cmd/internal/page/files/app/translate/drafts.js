// What has been typed for each entry, while the server lags behind it or keeps it in a tidier form.

import {save, unsaved} from '../saving.js';
import {Drafts} from '../typing.js';

/** @typedef {import('./translate.js').Entry} Entry */

/** @type {Drafts<string[]>} what the file holds is compared as one text, with a line for each form */
const drafts = new Drafts();

export const forgetSaved = () => drafts.forgetSaved();

/** @param {Entry} entry */
export const idOf = ({key, source}) => `${key}\n${source}`;

/** @param {string} tag @param {Entry} entry @param {boolean} open an open entry shows just what was typed */
export function formsOf(tag, entry, open) {
  const key = `${tag}\n${idOf(entry)}`;
  const draft = drafts.get(key);
  if (!draft) return entry.forms;
  const saved = entry.forms.join('\n');
  if (!unsaved(key) && (!draft.earlier.has(saved) || (!open && saved === draft.was))) drafts.delete(key);
  return drafts.get(key)?.typed ?? entry.forms;
}

/** @param {string} tag @param {Entry} entry @param {string[]} forms */
export function saveForms(tag, entry, forms) {
  const key = `${tag}\n${idOf(entry)}`;
  const draft = drafts.note(key, entry.forms.join('\n'), forms);
  save(`translations/${tag}/entry`, overruled => ({key: entry.key, source: entry.source, forms, was: overruled?.theirs ?? draft.was}), {
    key, mine: forms.join('\n'), onSaved: answer => draft.earlier.add(draft.was = answer.forms.join('\n')),
  });
}
