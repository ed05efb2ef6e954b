// The pack, and the files for screens, shops and proofreaders.

import {Button, Checkbox, Icon, Notice, Select, TextField} from '../../shared/controls.js';
import {Dialog} from '../../shared/dialogs.js';
import {languageName} from '../../shared/language.js';
import {html, useState} from '../../vendor/preact.js';
import {given} from './choices.js';
import {Download, Failures, Problems} from './download.js';
import {useDownloads, usePlan} from './requests.js';
import {t, tt} from './words.js';

/** @typedef {import('./choices.js').Flags} Flags */
/** @typedef {{id: string, flags: Flags, languages: string[], revision: number}} Props */

/** Each kind, with the flags that it takes from the screen and those that its dialog asks for. */
const kinds = [
  {make: 'pack', icon: 'gift', takes: ['max-size'], asks: []},
  {make: 'png', icon: 'image', takes: ['only'], asks: ['dpi']},
  {make: 'overview', icon: 'layout-grid', takes: ['only'], asks: []},
  {make: 'shop', icon: 'printer', takes: ['only', 'max-size'], asks: ['order', 'bleed']},
  {make: 'mpc', icon: 'layers', takes: ['only'], asks: ['batch']},
  {make: 'tgc', icon: 'package', takes: ['only'], asks: ['batch']},
  {make: 'tts', icon: 'monitor', takes: ['only'], asks: ['base-url']},
  {make: 'vtt', icon: 'globe', takes: ['only'], asks: []},
  {make: 'proof', icon: 'languages', takes: ['only', 'paper', 'low-ink'], asks: []},
];

/** @param {Props} props */
export function Exports(props) {
  const [open, setOpen] = useState(/** @type {typeof kinds[number] | undefined} */ (undefined));
  return html`
    <h2>${t('otherWays')}</h2>
    <div class="print-kinds">
      ${kinds.filter(({make}) => make !== 'proof' || props.languages.length > 1).map(kind => html`
        <button type="button" onClick=${() => setOpen(kind)}>
          <${Icon} name=${kind.icon} /><span>${tt(`make-${kind.make}`)}</span><${Icon} name="chevron-right" />
        </button>`)}
    </div>
    ${open && html`<${Export} ...${props} kind=${open} onClose=${() => setOpen(undefined)} />`}`;
}

/** @param {{name: string, value?: string, onChange: (value: string) => void}} props */
function Question({name, value = '', onChange}) {
  const select = (/** @type {string[][]} */ options) => html`
    <${Select} label=${tt(name)} value=${value} onChange=${onChange} options=${options.map(([value, label]) => ({value, label}))} />`;
  switch (name) {
    case 'dpi': return select(['150', '', '600'].map(dpi => [dpi, tt(`dpi-${dpi}`)]));
    case 'order': return select(['', 'back-front', 'separate'].map(order => [order, tt(`order-${order}`)]));
    case 'bleed': return select([['2', '2 mm'], ['', '3 mm'], ['0.125in', '⅛ in'], ['5', '5 mm']]);
    case 'batch': return html`<${Checkbox} label=${t('batch')} checked=${value !== ''} onChange=${(/** @type {boolean} */ on) => onChange(on ? 'true' : '')} />`;
    default: return html`<${TextField} label=${t('baseUrl')} hint=${t('baseUrlHint')} inputmode="url" value=${value} onInput=${onChange} />`;
  }
}

/** @param {Props & {kind: typeof kinds[number], onClose: () => void}} props */
function Export({id, flags, languages, revision, kind: {make, takes, asks}, onClose}) {
  const offered = make === 'proof' ? languages.slice(1) : languages; // the first is the game's own
  const [answers, setAnswers] = useState(/** @type {Flags} */ ({lang: offered.includes(flags.lang) ? flags.lang : offered[0]}));
  const answer = (/** @type {string} */ name) => (/** @type {string} */ value) => setAnswers({...answers, [name]: value});
  const body = {make, flags: given({...Object.fromEntries(takes.map(name => [name, flags[name]])), ...answers})};
  const {data, error, stale} = usePlan(`games/${id}/print/plan`, body, revision);
  /** @type {import('./requests.js').Plan | undefined} */
  const plan = stale ? undefined : data;
  const downloads = useDownloads(`games/${id}/print/file`, body);
  const file = plan?.files[0]?.name ?? '';
  const state = downloads.files.get(file);
  const actions = html`
    <${Button} kind="quiet" onClick=${onClose}>${t(state === 'busy' ? 'stop' : 'close')}<//>
    ${stale ? html`<${Button} kind="primary" busy>${t('checking')}<//>`
      : html`<${Download} primary state=${state} disabled=${!file} onClick=${() => downloads.download(file, {file})} />`}`;
  return html`
    <${Dialog} title=${tt(`make-${make}`)} onClose=${onClose} actions=${actions}>
      <p>${tt(`make-${make}-about`)}</p>
      ${languages.length > 1 && html`
        <${Select} label=${t('language')} value=${answers.lang} onChange=${answer('lang')} options=${offered.map(value => ({value, label: languageName(value)}))} />`}
      ${asks.map(name => html`<${Question} name=${name} value=${answers[name]} onChange=${answer(name)} />`)}
      ${body.flags.only && html`<${Notice}>${t('someSets')}<//>`}
      ${make === 'tts' && !answers['base-url'] && plan?.folder && html`<${Notice}>${t('unpackAt')} <code>${plan.folder}</code><//>`}
      ${error && html`<${Notice} kind="error">${error.message}<//>`}
      ${plan && html`<${Problems} id=${id} plan=${plan} />`}
      ${plan && !file && plan.problems.errors === 0 && html`<${Notice}>${t('nothingToMake')}<//>`}
      <${Failures} files=${downloads.files} />
      ${file && html`<p class="hint"><${Icon} name="file" /> ${file}</p>`}
    <//>`;
}
