// What the server says of a card, and the changes that make or take away whole cards.

import {toast} from '../../shared/dialogs.js';
import {go, href, route} from '../router.js';
import {save, undo} from '../saving.js';
import {fieldName, locked, plainly, t} from './words.js';

/** @typedef {import('../../shared/live.js').Note} Note */
/** @typedef {import('../inputs/choice.js').Option} Option */
/**
 * @typedef {{name: string, type: string, role: string, list: boolean, options?: Option[], value: string, long: boolean,
 *   locked: string, problems: Note[] | null}} Field
 */
/** @typedef {{side: 'front' | 'back', part: number, look: string, width: number, height: number, round: boolean}} Face */
/**
 * @typedef {{set: string, number: number, id: string, count: number, setName: string, label: string, lookUp: boolean, locked: string,
 *   file: string, folder: string, fields: Field[], copies: Field, problems: Note[], faces: Face[],
 *   nearby: {number: number, label: string, face: Face | null}[], colors: Record<string, string>, icons: Record<string, string>,
 *   inserts: Option[]}} Card
 */

/** What the next editor should give the focus to: a field by its name, or else the first, with its text chosen. */
export const arrival = {
  /** @type {{field?: string, caret?: number} | undefined} */
  focus: undefined,
  /** The ref of the card that was open last, which the gallery comes back to. */
  ref: '',
};

/** The address of a card by its number, which stays the same while its name is typed. @param {string} set @param {number} number */
export const cardHref = (set, number) => href(route.value.id ?? '', 'cards', set, 'card', String(number));

/** @param {string} set @param {string} id */
export const openCard = (set, id) => go(href(route.value.id ?? '', 'cards', set, id));

/** @param {Card} card */
export const placeOf = ({set, number, id, count}) => ({set, number, id, count});

/** @param {Field} field */
export function labelOf({name, role}) {
  if (name === 'copies') return t('copies');
  if (name === role && Object.hasOwn(fieldName.table, role)) return fieldName(/** @type {'name'} */ (role));
  return name.replace(/[-_]/g, ' ').replace(/^./u, letter => letter.toUpperCase());
}

/** A problem that people often meet here opens in the page's language, and its details take the place of the hint. @param {Note} note @returns {Note} */
export function inPlainWords(note) {
  if (!Object.hasOwn(plainly.table, note.code)) return note;
  return {...note, message: plainly(/** @type {'text-overflow'} */ (note.code)), hint: note.message};
}

/** @param {string} reason @param {string} file */
export const whyLocked = (reason, file) => locked(/** @type {'other'} */ (Object.hasOwn(locked.table, reason) ? reason : 'other'), {file});

/** @param {import('../api.js').Fault} fault */
export function onRefused({reason = '', message, file = ''}) {
  toast(Object.hasOwn(locked.table, reason) && (file || reason !== 'workbook') ? whyLocked(reason, file) : message, {error: true});
}

/** @param {string} set */
export async function addCard(set) {
  const made = await save('card', {action: 'add', set, value: t('newCard')}, {onRefused});
  if (!made) return;
  arrival.focus = {};
  openCard(set, made.id);
}

/** @param {Card} card */
export async function copyCard(card) {
  const made = await save('card', {action: 'copy', ...placeOf(card)}, {onRefused});
  if (!made) return;
  arrival.focus = {};
  openCard(card.set, made.id);
  toast(t('copied'));
}

/** @param {Card} card */
export async function removeCard(card) {
  if (!await save('card', {action: 'remove', ...placeOf(card)}, {onRefused})) return;
  go(href(route.value.id ?? '', 'cards'));
  toast(t('removed', {name: card.label}), {action: {label: t('undo'), run: undo}});
}
