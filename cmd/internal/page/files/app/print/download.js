// A download's button, and what stands in its way.

import {Button, Icon, Notice} from '../../shared/controls.js';
import {NoteList} from '../../shared/problems.js';
import {html} from '../../vendor/preact.js';
import {href} from '../router.js';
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

/** Where a problem can be mended. @param {string} id @param {Note} note */
function addressOf(id, {card, file, language}) {
  if (file.endsWith('.po')) return href(id, 'translate', ...language ? [language] : []);
  if (card) return href(id, 'cards', ...card.split('/'));
  if (file.endsWith('.md')) return href(id, 'rules');
  return file && href(id, 'source');
}

/** Errors, or else warnings, stand open above the downloads. @param {{id: string, plan: import('./requests.js').Plan}} props */
export function Problems({id, plan: {problems: {notes, errors, warnings}, names}}) {
  /** @param {Note} note */
  const link = note => {
    const address = addressOf(id, note);
    return address && html`<a href=${address}><bdi>${names[note.card] || note.card || note.place}</bdi><${Icon} name="arrow-right" /></a>`;
  };
  const list = (/** @type {string} */ severity) => html`<${NoteList} notes=${notes.filter(note => note.severity === severity)} action=${link} />`;
  /** @param {string} severity @param {string} title */
  const box = (severity, title) => html`<div class="print-notes ${severity}" role="group" aria-label=${title} tabindex="0"><h3>${title}</h3>${list(severity)}</div>`;
  if (errors > 0) return box('error', t('errors', {n: errors}));
  const notices = notes.filter(note => note.severity === 'notice').length;
  return html`
    ${warnings > 0 && box('warning', t('warnings', {n: warnings}))}
    ${notices > 0 && html`<details class="print-notes"><summary>${t('notices', {n: notices})}</summary>${list('notice')}</details>`}`;
}
