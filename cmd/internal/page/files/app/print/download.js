// A download's button, and what stands in its way.

import {Button, Icon, Notice} from '../../shared/controls.js';
import {NoteList} from '../../shared/problems.js';
import {html} from '../../vendor/preact.js';
import {inPlainWords} from '../cards/model.js';
import {href} from '../router.js';
import {t as frameWords} from '../words.js';
import {t} from './words.js';

/** @typedef {import('./requests.js').Fault} Fault */
/** @typedef {import('../../shared/live.js').Note} Note */
/** @typedef {'busy' | 'done' | Fault} State */

/** @param {{state?: State, primary?: boolean, text?: string} & Record<string, any>} props */
export function Download({state, primary, text, ...rest}) {
  const done = state === 'done';
  return html`
    <${Button} kind=${primary && !done ? 'primary' : undefined} icon=${done ? 'check' : 'download'} busy=${state === 'busy'}
      data-download=${typeof state === 'string' ? state : 'ready'} ...${rest}>
      ${state === 'busy' ? t('making') : text ?? t('download')}
    <//>`;
}

/** @param {{files: Map<string, State>}} props */
export function Failures({files}) {
  return [...files].map(([name, state]) => typeof state !== 'string' && html`
    <${Notice} kind="error"><strong>${t('failed', {name})}</strong> ${state.message}${state.reason === 'file-too-large' && `. ${t('tooLarge')}`}<//>`);
}

/** Problems that a half-done translation has by the hundred. @type {Record<string, 'untranslated' | 'toCheck'>} */
const unfinished = {'missing-translation': 'untranslated', 'stale-translation': 'toCheck'};

/** Tells each of those once. @param {Note[]} notes @returns {Note[]} */
const summed = notes => notes.flatMap((note, i) => {
  if (!(note.code in unfinished)) return inPlainWords(note);
  return notes.findIndex(({code}) => code === note.code) === i ? {...note, message: t(unfinished[note.code]), hint: '', card: ''} : [];
});

/** The screen on which a problem can be mended, and the place in it. @param {Note} note @returns {['translate' | 'cards' | 'rules' | 'source', ...string[]] | undefined} */
function placeOf({code, card, file, language}) {
  if (file.endsWith('.po') || code in unfinished) return ['translate', ...language ? [language] : []];
  if (card) return ['cards', ...card.split('/')];
  if (file.endsWith('.md')) return ['rules'];
  return file ? ['source'] : undefined;
}

/** Errors, or else warnings, stand open above the downloads. @param {{id: string, plan: import('./requests.js').Plan}} props */
export function Problems({id, plan: {problems, names}}) {
  const notes = summed(problems.notes);
  const count = (/** @type {string} */ severity) => notes.filter(note => note.severity === severity).length;
  const [errors, warnings] = notes.length < problems.notes.length ? [count('error'), count('warning')] : [problems.errors, problems.warnings];
  /** @param {Note} note */
  const link = note => {
    const place = placeOf(note);
    return place && html`<a href=${href(id, ...place)}><bdi>${names[note.card] || note.card || frameWords(place[0])}</bdi><${Icon} name="arrow-right" /></a>`;
  };
  const list = (/** @type {string} */ severity) => html`<${NoteList} notes=${notes.filter(note => note.severity === severity)} action=${link} />`;
  /** @param {string} severity @param {string} title */
  const box = (severity, title) => html`<div class="print-notes ${severity}" role="group" aria-label=${title} tabindex="0"><h3>${title}</h3>${list(severity)}</div>`;
  if (errors > 0) return box('error', t('errors', {n: errors}));
  const notices = count('notice');
  return html`
    ${warnings > 0 && box('warning', t('warnings', {n: warnings}))}
    ${notices > 0 && html`<details class="print-notes"><summary>${t('notices', {n: notices})}</summary>${list('notice')}</details>`}`;
}
