// Sending the texts to a friend as a spreadsheet, and taking them back.

import {Button, Notice} from '../../shared/controls.js';
import {Dialog} from '../../shared/dialogs.js';
import {html, useRef, useState} from '../../vendor/preact.js';
import {download} from '../api.js';
import {save, settled} from '../saving.js';
import {t} from './words.js';

/** @typedef {{added: number, changed: number, problems: {errors: number, notes: import('./translate.js').Note[]}}} Taken */

/** @param {{id: string, tag: string, onClose: () => void}} props */
export function Spreadsheet({id, tag, onClose}) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [taken, setTaken] = useState(/** @type {Taken | undefined} */ (undefined));
  const take = async () => {
    const file = input.current?.files?.[0];
    if (!file || !input.current) return;
    const body = new Blob([await file.arrayBuffer()]);
    input.current.value = ''; // so that the same file can be chosen again, once it is mended
    setTaken(await save(`translations/${tag}/sheet?name=${encodeURIComponent(file.name)}`, body));
  };
  return html`
    <${Dialog} title=${t('friend')} onClose=${onClose}>
      <ol class="translate-steps">
        <li>
          <p>${t('sendAdvice')}</p>
          <${Button} icon="download" onClick=${() => settled().then(() => download(`games/${id}/translations/${tag}/sheet`))}>${t('send')}<//>
        </li>
        <li>
          <p>${t('takeAdvice')}</p>
          <${Button} icon="upload" onClick=${() => input.current?.click()}>${t('take')}<//>
          <input ref=${input} type="file" hidden accept=".xlsx,.ods,.csv,.po" onChange=${take} />
        </li>
      </ol>
      <div class="stack" role="status">
        ${taken && html`
          <${Notice} kind=${taken.problems.errors ? 'error' : 'good'}>
            ${taken.problems.errors ? t('notTaken') : t('taken', {added: taken.added, changed: taken.changed})}
          <//>
          ${taken.problems.notes.map(({severity, message}) => html`<p class=${severity === 'notice' ? 'hint' : `field-problem ${severity}`}>${message}</p>`)}`}
      </div>
    <//>`;
}
