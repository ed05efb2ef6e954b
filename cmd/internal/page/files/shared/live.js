// What the server tells of a game. `base` is the address of its routes: "games/ID/" in the app, "" in the preview.

import {useLoad} from './requests.js';

/** @typedef {'front' | 'back'} Side */
/**
 * A problem. `before`, `at` and `after` are its line, cut round the character at fault.
 * @typedef {{severity: string, code: string, message: string, hint: string, place: string, file: string, line: number, column: number,
 *   card: string, language: string, side?: Side, indent: string, before: string, at: string, after: string,
 *   above?: string[], below?: string[]}} Note
 */
/** @typedef {{notes: Note[], errors: number, warnings: number}} NoteList */
/** @typedef {{name: string, front: string, back: string}} Part its faces are named by their looks, with "" for none */
/** @typedef {Part & {ref: string, copies: number, further?: Part[], faults?: Partial<Record<Side, string>>}} Card */
/** @typedef {{trim: string, safe: string}} Guides SVG paths, in millimetres */
/**
 * @typedef {{id: string, name: string, width: number, height: number, round: boolean, safe: number, cards: Card[],
 *   sideways?: Record<string, boolean>, guides?: Record<string, Guides>}} CardSet
 */
/** @typedef {{label: string, look: string, width: number, height: number, number: number, side?: Side}} Page */
/** @typedef {{name: string, label: string, contents: string, printing: string}} Output */
/** @typedef {{language: string, title: string, sets: CardSet[], pages: Page[], files: Output[]}} Edition */
/** @typedef {{part: string, broken: boolean, languages: string[], editions: Edition[], problems: NoteList, printing: NoteList | null}} View */

/**
 * A part of the game in up to two languages, or with none in its own, kept up to date. `view` is undefined until
 * that part has come, and `stale` while it is still of other languages.
 * @param {string} base @param {'cards' | 'sheets' | 'rules' | 'files' | undefined} part @param {string[]} languages
 * @returns {{view?: View, error?: Error, stale: boolean}}
 */
export function useView(base, part, languages = []) {
  const {data, error, stale} = useLoad(part && viewAddress(base, part, languages));
  return {view: data?.part === part ? data : undefined, error, stale};
}

/** @param {string} base @param {string} part @param {string[]} languages */
export const viewAddress = (base, part, languages) => `${base}view/${part}?${new URLSearchParams(languages.map(tag => ['lang', tag]))}`;
