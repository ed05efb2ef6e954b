// The choices of the print screen.

import {Button, Checkbox, Choices, Notice, Select, TextField} from '../../shared/controls.js';
import {toast} from '../../shared/dialogs.js';
import {language, languageName} from '../../shared/language.js';
import {html, useState} from '../../vendor/preact.js';
import {post, refresh} from '../api.js';
import {Calibration} from './calibration.js';
import {choose, given, measuredWith, printerChanges, recordName, setPrinter, twoSided, withDefaults} from './choices.js';
import {inkDrawing, paperDrawing, papers, sidesDrawing, sidesNames} from './drawings.js';
import {t, tt} from './words.js';

/** @typedef {import('./choices.js').Flags} Flags */
/**
 * @typedef {{game: import('../main.js').Game, offer: import('./choices.js').Offer, chosen: import('./choices.js').Chosen,
 *   printer: Flags, comparedWith?: string}} Props
 */

/** The one thing that the app writes outside a game's folder. @param {Flags} printer */
async function remember(printer) {
  try {
    await post('printer/remember', printer);
    toast(t('remembered'));
    measuredWith.set(undefined);
    refresh();
  } catch (error) {
    toast(t('notRemembered', {why: /** @type {Error} */ (error).message}), {error: true});
  }
}

/** @param {Props} props */
export function Form(props) {
  const {game, offer, chosen, printer} = props;
  const saved = withDefaults(offer.printer.saved);
  const paperNames = [...new Set([...Object.keys(papers), saved.paper])];
  return html`
    <h2>${t('choose')}</h2>
    ${offer.languages.length > 1 && html`
      <${Select} label=${t('language')} value=${chosen.lang} onChange=${(/** @type {string} */ lang) => choose(game.id, {lang})}
        options=${offer.languages.map(value => ({value, label: languageName(value)}))} />`}
    ${!game.bundled && html`<${WhichCards} ...${props} />`}
    <div class="print-papers">
      <${Choices} label=${t('paper')} value=${printer.paper} onChange=${(/** @type {string} */ paper) => setPrinter({paper})}
        options=${paperNames.map(value => ({value, label: value[0].toUpperCase() + value.slice(1), picture: paperDrawing(value)}))} />
    </div>
    <div class="print-sides">
      <${Choices} label=${t('sides')} value=${printer.sides} onChange=${(/** @type {string} */ sides) => setPrinter({sides})}
        options=${sidesNames.map(value => ({value, label: tt(`sides-${value}`), picture: sidesDrawing(value)}))} />
      <p class="hint" aria-live="polite">${tt(`sides-${printer.sides}-hint`)}</p>
      ${twoSided(printer.sides) && html`<${LiningUp} ...${props} />`}
    </div>
    <div class="print-ink">
      <${Choices} label=${t('ink')} value=${chosen.lowInk ? 'low' : 'colour'} onChange=${(/** @type {string} */ ink) => choose(game.id, {lowInk: ink === 'low'})}
        options=${['colour', 'low'].map(value => ({value, label: tt(`ink-${value}`), picture: inkDrawing(value === 'low')}))} />
    </div>
    <${More} ...${props} />
    ${Object.entries(printer).some(([name, value]) => value !== saved[name]) && html`
      <div class="print-remember">
        <${Button} size="small" icon="printer" onClick=${() => remember(printer)}>${t('remember')}<//>
        <p class="hint">${t('rememberHint')}</p>
      </div>`}`;
}

/** @param {Props} props */
function WhichCards({game, offer, chosen, comparedWith}) {
  const time = comparedWith ?? offer.downloaded?.[recordName(chosen)];
  const when = time && new Date(time).toLocaleString(language.value, {dateStyle: 'medium', timeStyle: 'short'});
  const options = [
    {value: '', label: t('everything')},
    {value: 'last', label: t('sinceLast'), hint: when ?? t('noDownloadYet'), disabled: !when},
    ...offer.base ? [{value: 'base', label: t('sinceBase', {base: offer.base}), hint: t('sinceBaseHint')}] : [],
  ];
  return html`
    <div class="print-which">
      <${Choices} label=${t('which')} value=${chosen.since} options=${options} onChange=${(/** @type {string} */ since) => choose(game.id, {since})} />
    </div>`;
}

/** @param {Props} props */
function LiningUp({offer, printer}) {
  const [open, setOpen] = useState(false);
  const measured = measuredWith.value ?? offer.printer.saved;
  const moved = (printer['back-offset'] ?? '0,0') !== '0,0';
  const doubtful = moved && ['paper', 'sides'].some(name => measured[name] && measured[name] !== printer[name]);
  /** @param {Flags} result @param {boolean} keep */
  const finish = (result, keep) => {
    setPrinter(result);
    measuredWith.set(result);
    setOpen(false);
    if (keep) void remember(result);
  };
  return html`
    ${doubtful && html`<${Notice} kind="warning">${t('measuredOtherwise')}<//>`}
    <${Button} size="small" icon="crosshair" onClick=${() => setOpen(true)}>${t(printer['back-offset'] ? 'lineUpAgain' : 'lineUp')}<//>
    ${open && html`<${Calibration} printer=${given({paper: printer.paper, sides: printer.sides})} onFinish=${finish} onClose=${() => setOpen(false)} />`}`;
}

/** @param {Props} props */
function More({game, offer, chosen, printer}) {
  const set = (/** @type {string} */ name) => (/** @type {unknown} */ value) => choose(game.id, {[name]: value});
  const options = (/** @type {string} */ kind, /** @type {string[]} */ values) => values.map(value => ({value, label: tt(`${kind}-${value}`)}));
  const included = offer.sets.filter(({id}) => !chosen.without.includes(id));
  const inUse = chosen.box || included.length < offer.sets.length || chosen.marks || chosen.cutter || chosen.maxSize;
  const [open] = useState(Boolean(inUse));
  return html`
    <details class="print-more" open=${open}>
      <summary>${t('more')} <span class="hint">${t('moreHint')}</span></summary>
      <div class="stack">
        <${Checkbox} label=${t('box')} hint=${t('boxHint')} checked=${chosen.box} onChange=${set('box')} />
        ${chosen.box && html`<${Checkbox} label=${t('sleeved')} checked=${chosen.sleeved} onChange=${set('sleeved')} />`}
        ${offer.sets.length > 1 && html`
          <fieldset>
            <legend>${t('sets')}</legend>
            ${offer.sets.map(({id, name}) => html`
              <${Checkbox} key=${id} label=${name} checked=${!chosen.without.includes(id)} disabled=${included.length === 1 && included[0].id === id}
                onChange=${(/** @type {boolean} */ on) => set('without')(on ? chosen.without.filter(other => other !== id) : [...chosen.without, id])} />`)}
            ${included.length < offer.sets.length && html`<p class="hint">${t('setsHint')}</p>`}
          </fieldset>`}
        <${Select} label=${t('marks')} value=${chosen.marks} onChange=${set('marks')} options=${options('marks', ['', 'outline', 'none'])} />
        <${Select} label=${t('cutter')} value=${chosen.cutter} onChange=${set('cutter')}
          options=${options('cutter', printer.sides === 'fold' ? ['', 'files'] : ['', 'silhouette', 'silhouette-4', 'files'])} />
        <${TextField} label=${t('margin')} hint=${t('marginHint')} inputmode="decimal" value=${printerChanges.value.margin ?? ''}
          placeholder=${offer.printer.saved.margin ?? '5'} onInput=${(/** @type {string} */ margin) => setPrinter({margin})} />
        <${Select} label=${t('maxSize')} hint=${t('maxSizeHint')} value=${chosen.maxSize} onChange=${set('maxSize')}
          options=${[{value: '', label: t('noLimit')}, ...[5, 10, 25, 50, 100].map(n => ({value: `${n}MB`, label: `${n} MB`}))]} />
      </div>
    </details>`;
}
