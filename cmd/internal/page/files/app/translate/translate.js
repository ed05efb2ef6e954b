// The translate screen: a game's languages, or the texts of one.

import {html} from '../../vendor/preact.js';
import {Chooser} from './chooser.js';
import {Desk} from './desk.js';

/** @typedef {import('../../shared/picture.js').Face & {card?: string, name?: string, page?: number}} TextPicture */
/** @typedef {{tag: string, original: boolean, translated: number, stale: number, missing: number, hand?: TextPicture[]}} Language */
/** @typedef {{severity: string, code: string, message: string, hint: string, card: string}} Note */
/**
 * @typedef {{key: string, source: string, forms: string[], counts?: string[], stale?: boolean, previous?: string, optional?: boolean,
 *   keep?: string[], comments?: string[], set?: string, group?: string, picture?: TextPicture, problems?: Note[]}} Entry
 */
/** @typedef {Language & {entries: Entry[], problems: Note[]}} Translation */

/** @param {import('../main.js').ScreenProps} props */
export default function Translate({game, args: [tag]}) {
  return tag ? html`<${Desk} key=${tag} game=${game} tag=${tag} />` : html`<${Chooser} game=${game} />`;
}
