// What has been typed for each entry, while the server lags behind it or keeps it in a tidier form.

import {resets, save, unsaved} from '../saving.js';

/** @typedef {import('./translate.js').Entry} Entry */

/**
 * `was` is what the file holds, and `earlier` what a late answer may still show. Both have a line for each form.
 * @type {Map<string, {forms: string[], was: string, earlier: Set<string>}>}
 */
const drafts = new Map();

export const forgetSaved = () => drafts.forEach((_, key) => unsaved(key) || drafts.delete(key));
resets.listen(forgetSaved);

/** @param {Entry} entry */
export const idOf = ({key, source}) => `${key}\n${source}`;

/** @param {string} tag @param {Entry} entry @param {boolean} open an open entry shows just what was typed */
export function formsOf(tag, entry, open) {
  const key = `${tag}\n${idOf(entry)}`;
  const draft = drafts.get(key);
  if (!draft) return entry.forms;
  const saved = entry.forms.join('\n');
  if (!unsaved(key) && (!draft.earlier.has(saved) || (!open && saved === draft.was))) drafts.delete(key);
  return drafts.get(key)?.forms ?? entry.forms;
}

/** @param {string} tag @param {Entry} entry @param {string[]} forms */
export function saveForms(tag, entry, forms) {
  const key = `${tag}\n${idOf(entry)}`;
  const saved = entry.forms.join('\n');
  const draft = drafts.get(key) ?? {forms, was: saved, earlier: new Set([saved])};
  drafts.set(key, draft);
  draft.forms = forms;
  save(`translations/${tag}/entry`, overruled => ({key: entry.key, source: entry.source, forms, was: overruled?.theirs ?? draft.was}), {
    key, mine: forms.join('\n'), onSaved: answer => draft.earlier.add(draft.was = answer.forms.join('\n')),
  });
}
