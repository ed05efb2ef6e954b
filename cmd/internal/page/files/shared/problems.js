// Problems, each with its hint, and for those who edit the files, its place and its lines.

import {html} from '../vendor/preact.js';
import {Icon} from './controls.js';
import {editionName} from './tiles.js';
import {t} from './words.js';

/** @typedef {import('./live.js').Note} Note */
/** @typedef {import('./live.js').NoteList} Problems */
/** @typedef {{source?: boolean, action?: (note: Note) => import('preact').ComponentChildren}} Showing `source` adds the place and the lines */

/** @type {Record<string, string>} */
const icons = {error: 'circle-alert', warning: 'triangle-alert', notice: 'info', good: 'circle-check'};

/** Joins lists, the gravest first. @param {(Problems | null | undefined)[]} lists @returns {Problems} */
export function joinProblems(...lists) {
  const known = lists.flatMap(list => list ?? []);
  return {
    notes: ['error', 'warning', 'notice'].flatMap(grade => known.flatMap(list => list.notes).filter(note => note.severity === grade)),
    errors: known.reduce((sum, list) => sum + list.errors, 0),
    warnings: known.reduce((sum, list) => sum + list.warnings, 0),
  };
}

/** Sums up problems in a few words. @param {Problems} problems */
export function verdict({errors, warnings, notes}) {
  const notices = notes.filter(note => note.severity === 'notice').length;
  const counts = [errors && t('errorCount', {n: errors}), warnings && t('warningCount', {n: warnings}), notices && t('noticeCount', {n: notices})];
  const kind = errors ? 'error' : warnings ? 'warning' : notices ? 'notice' : 'good';
  return {kind, icon: icons[kind], text: counts.filter(Boolean).join(' · ') || t('noProblems')};
}

/** A list, and how many more there are than the server tells of. @param {Showing & {problems: Problems}} props */
export function ProblemList({problems: {notes, errors, warnings}, ...rest}) {
  const more = errors + warnings - notes.filter(note => note.severity !== 'notice').length;
  return html`<${NoteList} notes=${notes} ...${rest} />${more > 0 && html`<p class="muted problems-more">${t('moreProblems', {n: more})}</p>`}`;
}

/** @param {Showing & {notes: Note[]}} props */
export function NoteList({notes, ...rest}) {
  return html`<ul class="problems">${notes.map(note => html`<${Problem} note=${note} ...${rest} />`)}</ul>`;
}

/** @param {Showing & {note: Note}} props */
function Problem({note, source, action}) {
  const about = [note.side === 'back' && t('back'), note.language && editionName(note.language), ...source ? [note.place, note.code] : []].filter(Boolean);
  return html`
    <li class="problem ${note.severity}" data-code=${note.code}>
      <span class="problem-sign" role="img" aria-label=${t(/** @type {'error'} */ (note.severity))}><${Icon} name=${icons[note.severity]} /></span>
      <div>
        <p class="problem-message" lang="en">${note.message}</p>
        ${note.hint && html`<p class="problem-hint" lang="en">${note.hint}</p>`}
        ${source && (note.before || note.at || note.after) && html`<${Excerpt} note=${note} />`}
        ${about.length > 0 && html`<p class="problem-place">${about.join(' · ')}</p>`}
      </div>
      ${action?.(note)}
    </li>`;
}

/** The line at fault. Among the lines round it, each space of indentation is drawn as a dot. @param {{note: Note}} props */
function Excerpt({note: {line, indent, before, at, after, above = [], below = []}}) {
  const among = above.length + below.length > 0;
  /** @param {string} text */
  const indented = text => {
    const [space] = /^[ \t]*/.exec(text) ?? [''];
    return html`<span class="excerpt-indent">${space.replaceAll(' ', '·').replaceAll('\t', '→')}</span>${text.slice(space.length)}`;
  };
  /** @param {string[]} lines @param {number} first */
  const rows = (lines, first) => lines.map((text, i) => html`<div><span>${first + i}</span><code>${indented(text)}</code></div>`);
  return html`
    <div class="excerpt" dir="ltr">
      ${rows(above, line - above.length)}
      <div class="excerpt-fault">
        <span>${line}</span><code>${among ? indented(indent + before) : before}${at && html`<mark>${at === '\t' ? '→' : at}</mark>`}${after}</code>
      </div>
      ${rows(below, line + 1)}
    </div>`;
}
