// The dialog that shows a spreadsheet as cards before it becomes a game.

import {Icon, Loading, Notice, TextField} from '../../shared/controls.js';
import {html, useEffect, useState} from '../../vendor/preact.js';
import {post} from '../api.js';
import {Fan} from './hand.js';
import {DesignChoices, Starting} from './start.js';
import {named, t} from './words.js';

/**
 * @typedef {object} Trial
 * @property {string} design
 * @property {import('./hand.js').Hand} hand
 * @property {{name: string, example: string, field: string}[]} columns
 * @property {{error: boolean, message: string, hint: string}[]} notes
 */

/** @param {{file: File, designs: string[], onClose: () => void}} props */
export function BringSpreadsheet({file, designs, onClose}) {
  const [chosen, setChosen] = useState(''); // until the user chooses, the server does
  const [title, setTitle] = useState(file.name.replace(/\.[^.]*$/, ''));
  const [{trial, fault}, setTried] = useState(/** @type {{trial?: Trial, fault?: import('../api.js').Fault}} */ ({}));
  /** @param {string} action @param {Record<string, string>} query */
  const send = (action, query) => post(`spreadsheet/${action}?${new URLSearchParams({name: file.name, ...query})}`, file);
  useEffect(() => {
    let wanted = true;
    send('try', {design: chosen}).then(trial => ({trial}), fault => ({fault})).then(tried => wanted && setTried(tried));
    return () => void (wanted = false);
  }, [chosen]);
  const design = chosen || trial?.design || '';
  // A browser will not send a file that has been saved again since it was chosen.
  const trouble = fault?.kind === 'lost' ? t('chooseAgain') : fault?.reason === 'not-table' ? t('notTable') : fault?.message;
  return html`
    <${Starting} wide=${!fault} title=${t('bring')} ready=${!!trial} onClose=${onClose} make=${() => send('bring', {design, title})}>
      ${fault && html`<${Notice} kind="error"><b>${t('unreadable', {file: file.name})}</b><br />${trouble}<//>`}
      ${!fault && html`<${DesignChoices} designs=${designs} value=${design} onChange=${setChosen} />`}
      ${!fault && !trial && html`<${Loading} />`}
      ${trial && html`
        <div class="home-trial" aria-busy=${trial.design !== design}>
          <div class="stack">
            <${Fan} hand=${trial.hand} />
            <${TextField} label=${t('title')} value=${title} onInput=${setTitle}
              hint=${t(/\.(xlsx|ods)$/i.test(file.name) ? 'workbookCopied' : 'copied', {n: trial.hand.cards})} />
          </div>
          <div class="stack"><${Columns} ...${trial} /></div>
        </div>`}
    <//>`;
}

/** @param {Trial} props */
function Columns({columns, notes, hand}) {
  return html`
    <table class="home-columns">
      <thead><tr><th>${t('column')}</th><td /><th>${t('onCard')}</th></tr></thead>
      <tbody>
        ${columns.map(({name, example, field}) => html`
          <tr>
            <td><bdi>${name}</bdi> <bdi class="muted">${example}</bdi></td>
            <td><${Icon} name="arrow-right" /></td>
            <td><span class="badge ${field ? 'good' : 'warning'}">${field ? named(`${field}Field`, field) : t('notPrinted')}</span></td>
          </tr>`)}
      </tbody>
    </table>
    ${columns.some(({field}) => !field) && html`<p class="hint">${t('notPrintedMore')}</p>`}
    ${hand.broken && html`<${Notice} kind="warning">${t('mendLater')}<//>`}
    ${notes.length > 0 && html`
      <details class="home-notes" open=${notes.some(({error}) => error)}>
        <summary>${t('notes')}</summary>
        <ul lang="en">${notes.map(({message, hint}) => html`<li>${message} <span class="muted">${hint}</span></li>`)}</ul>
      </details>`}`;
}
