// The dialog that shows a spreadsheet as cards before it becomes a game.

import {Checkbox, Icon, Loading, Notice, Select, TextField} from '../../shared/controls.js';
import {language, languageName} from '../../shared/language.js';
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
 * @property {string[]} sheets of a workbook
 * @property {boolean} headed whether a row names the columns
 */

const cardLanguages = 'ar cs da de el en es fi fr he hi hu id it ja ko nb nl pl pt ro ru sv th tr uk vi zh-Hans zh-Hant'.split(' ');

/** The older encodings, each with a language by which people know it. */
const encodings = {big5: 'zh-Hant', gbk: 'zh-Hans', 'shift-jis': 'ja', 'euc-kr': 'ko', 'windows-1258': 'vi', 'windows-1250': 'pl', 'windows-1251': 'ru'};

/** @param {{file: File, designs: string[], onClose: () => void}} props */
export function BringSpreadsheet({file, designs, onClose}) {
  // What the user leaves blank, the server chooses.
  const [asked, setAsked] = useState({design: '', sheet: '', encoding: '', 'header-row': '', language: language.value});
  const [title, setTitle] = useState(file.name.replace(/\.[^.]*$/, ''));
  const [{trial, fault, answers}, setTried] = useState(/** @type {{trial?: Trial, fault?: import('../api.js').Fault, answers?: object}} */ ({}));
  /** @param {keyof asked} key */
  const ask = key => (/** @type {string} */ value) => setAsked({...asked, [key]: value});
  /** @param {string} action @param {Record<string, string>} more */
  const send = (action, more = {}) => post(`spreadsheet/${action}?${new URLSearchParams({name: file.name, ...asked, ...more})}`, file);
  useEffect(() => {
    let wanted = true;
    send('try').then(trial => ({trial}), fault => ({fault})).then(tried => wanted && setTried({...tried, answers: asked}));
    return () => void (wanted = false);
  }, [asked]);
  const design = asked.design || trial?.design || '';
  // A browser will not send a file that has been saved again since it was chosen.
  const trouble = fault?.kind === 'lost' ? t('chooseAgain') : fault?.reason === 'not-table' ? t('notTable') : fault?.message;
  const older = fault?.reason === 'encoding';
  const languages = cardLanguages.map(tag => ({value: tag, label: languageName(tag)})).sort((a, b) => a.label.localeCompare(b.label, language.value));
  return html`
    <${Starting} wide=${!fault} title=${t('bring')} ready=${!!trial && answers === asked} onClose=${onClose} make=${() => send('bring', {design, title})}>
      ${fault && (older ? html`<p>${t('older')}</p>` : html`<${Notice} kind="error"><b>${t('unreadable', {file: file.name})}</b><br />${trouble}<//>`)}
      ${(older || asked.encoding) && html`
        <${Select} label=${t('letters')} value=${asked.encoding} onChange=${ask('encoding')} options=${[
          {value: '', label: t('choose')}, {value: 'windows-1252', label: `${t('western')} (windows-1252)`},
          ...Object.entries(encodings).map(([value, tag]) => ({value, label: `${languageName(tag)} (${value})`}))]} />`}
      ${!fault && html`<${DesignChoices} designs=${designs} value=${design} onChange=${ask('design')} />`}
      ${!fault && !trial && html`<${Loading} />`}
      ${trial && html`
        <div class="home-trial" aria-busy=${answers !== asked}>
          <div class="stack">
            <${Fan} hand=${trial.hand} />
            <div class="home-pair">
              <${TextField} label=${t('title')} value=${title} onInput=${setTitle} />
              <${Select} label=${t('cardLanguage')} value=${asked.language} options=${languages} onChange=${ask('language')} />
              <p class="hint">${t(trial.sheets.length > 0 ? 'workbookCopied' : 'copied', {n: trial.hand.cards})}</p>
            </div>
          </div>
          <div class="stack">
            ${trial.sheets.length > 1 && html`
              <${Select} label=${t('sheet')} value=${asked.sheet || trial.sheets[0]} onChange=${ask('sheet')}
                options=${trial.sheets.map(name => ({value: name, label: name}))} />`}
            <${Checkbox} label=${t('headed')} checked=${asked['header-row'] ? asked['header-row'] !== 'none' : trial.headed}
              onChange=${(/** @type {boolean} */ headed) => ask('header-row')(headed ? '1' : 'none')} />
            <${Columns} ...${trial} />
          </div>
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
