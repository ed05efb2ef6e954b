// The problems that lie over the pictures, so that their coming and going moves nothing.

import {Button} from '../shared/controls.js';
import {findTile, goTo} from '../shared/place.js';
import {ProblemList} from '../shared/problems.js';
import {tileKeyOf} from '../shared/tiles.js';
import {html, useEffect, useRef} from '../vendor/preact.js';
import {t} from './words.js';

/** @typedef {import('../shared/live.js').NoteList} Problems */
/** @typedef {import('../shared/tiles.js').Group} Group */

/** @param {{problems: Problems, kept: boolean}} props `kept` says that an earlier version is on show */
export function Broken({problems, kept}) {
  return html`
    <section id="broken" role="alert" tabindex="0">
      <h2>${t('broken')}</h2>
      <p class="muted">${t(kept ? 'brokenKept' : 'brokenAdvice')}</p>
      <${ProblemList} problems=${problems} source />
    </section>`;
}

/** @param {{problems: Problems, groups: Group[], onClose: () => void}} props */
export function ProblemsPanel({problems, groups, onClose}) {
  /** @param {import('../shared/live.js').Note} note */
  const action = note => {
    const key = note.card && tileKeyOf(groups, note);
    return key ? html`<${Button} size="small" onClick=${() => goTo(key, 'start')}>${t('showCard', {card: note.card})}<//>`
      : note.card && html`<span class="badge">${note.card}</span>`;
  };
  return html`
    <section id="problems" aria-label=${t('problems')} tabindex="0">
      <${Button} class="close" kind="quiet" size="small" icon="x" label=${t('closeProblems')} aria-keyshortcuts="Escape" onClick=${onClose} />
      <${ProblemList} problems=${problems} source action=${action} />
    </section>`;
}

/**
 * Calls `reveal` when there is a new error with no card in sight to stand beside.
 * @param {Problems} problems @param {Group[]} groups @param {() => void} reveal
 */
export function useUnseenErrors(problems, groups, reveal) {
  const known = useRef(new Set());
  useEffect(() => {
    const stage = document.querySelector('main')?.getBoundingClientRect();
    /** @param {import('../shared/live.js').Note} note */
    const inSight = note => {
      const box = findTile(document, note.card && tileKeyOf(groups, note) || '')?.getBoundingClientRect();
      return box && stage && box.bottom > stage.top + 50 && box.top < stage.bottom - 100;
    };
    const errors = problems.notes.filter(note => note.severity === 'error');
    if (errors.some(note => !known.current.has(note.message) && !inSight(note))) reveal();
    known.current = new Set(errors.map(note => note.message));
  }, [problems]);
}
