// The files to print, each with the printer's steps. A page links steps.css.

import {html} from '../../vendor/preact.js';
import {Icon} from '../controls.js';
import {t} from './words.js';

/** @typedef {{do: string, with?: Record<string, string>}} Step */
/** @typedef {{name: string, label: string, kind?: string, pieces?: number, sheets?: number, pages?: number, steps?: Step[]}} File */
/** @typedef {keyof typeof t.table} Key */

/** Steps that ask for nothing to be done. */
const isRemark = (/** @type {Step} */ step) => /^(offset|backs-)/.test(step.do);
const say = (/** @type {Step} */ step) => t(/** @type {Key} */ (step.do), step.with);

/** @param {{steps?: Step[]}} props */
export function Steps({steps = []}) {
  return steps.length > 0 && html`
    <ol class="steps">${steps.filter(step => !isRemark(step)).map(step => html`<li>${say(step)}</li>`)}</ol>
    ${steps.filter(isRemark).map(step => html`<p class="hint">${say(step)}</p>`)}`;
}

/** What a file is, in plain words. @param {File} file */
export function fileTitle({kind, label, name}) {
  const key = /** @type {Key} */ (`file-${kind}`);
  if (!(key in t.table)) return name;
  if (kind === 'cut') return `${t(key)} (${label})`;
  const group = label.endsWith(`-${kind}`) && label.slice(0, -`-${kind}`.length);
  return group ? `${t(key)} (${group})` : t(key);
}

/** @param {File} file */
const counts = file => /** @type {const} */ (['pieces', 'pages', 'sheets'])
  .flatMap(unit => (file[unit] ? t(unit, {n: file[unit]}) : [])).join(' · ');

/** @type {Record<string, string>} */
const icons = {cards: 'layers', fronts: 'layers', backs: 'layers', box: 'package', rules: 'monitor', cut: 'scissors', credits: 'file-text'};

/**
 * Lists files. Neighbours with the same steps, such as fronts and backs, share them. `action` draws a file's download.
 * @param {{files: File[], action: (file: File) => import('preact').ComponentChildren}} props
 */
export function Files({files, action}) {
  /** @type {File[][]} */
  const groups = [];
  for (const file of files) {
    const last = groups.at(-1);
    if (last && JSON.stringify(last[0].steps) === JSON.stringify(file.steps)) last.push(file);
    else groups.push([file]);
  }
  return groups.map(group => html`
    <div class="file-group" key=${group[0].name}>
      ${group.map(file => html`
        <div class="file" key=${file.name} data-file=${file.label}>
          <span class="file-emblem"><${Icon} name=${icons[file.kind ?? ''] ?? 'book-open'} /></span>
          <div><strong>${fileTitle(file)}</strong><span class="hint">${counts(file)}</span></div>
          ${action(file)}
        </div>`)}
      <${Steps} steps=${group[0].steps} />
    </div>`);
}
