// The print screen: the choices, the sheets that they give, and the files with the printer's steps.

import {Button, Empty, Icon, Loading, Notice} from '../../shared/controls.js';
import {toast} from '../../shared/dialogs.js';
import {Files, fileTitle} from '../../shared/steps/steps.js';
import {useStore} from '../../shared/store.js';
import {html, useRef} from '../../vendor/preact.js';
import {post, refresh, useLoad} from '../api.js';
import {Changes} from './changes.js';
import {chosenFor, measuredWith, printerChanges, recordName, settle, wantedLanguage} from './choices.js';
import {Download, Failures, Problems} from './download.js';
import {Exports} from './exports.js';
import {Form} from './form.js';
import {useDownloads, usePlan} from './requests.js';
import {Pages} from './sheets.js';
import {t} from './words.js';

/** @typedef {import('./requests.js').File} File */
/** @typedef {import('./requests.js').Plan} Plan */

const holdsCards = (/** @type {File} */ file) => ['cards', 'fronts', 'backs'].includes(file.kind ?? '');

/** Whether these files bring a printed game up to date. @param {Plan} plan @param {(file: File) => boolean} has */
function isComplete({files, changes}, has) {
  const rules = files.filter(file => ['booklet', 'booklet-backs', 'rules'].includes(file.kind ?? ''));
  return files.filter(holdsCards).every(has) && (!changes?.rules || rules.some(has));
}

/** Whoever turns the paper by hand has no use for the booklet that needs a two-sided printer. @param {File[]} files */
const needed = files => (files.some(({kind}) => kind === 'booklet-backs') ? files.filter(({kind}) => kind !== 'booklet') : files);

function showExports() {
  document.querySelector('.print-exports')?.scrollIntoView();
  /** @type {HTMLElement | null} */ (document.querySelector('.print-exports button'))?.focus();
}

/** @param {import('../main.js').ScreenProps} props */
export default function Print({game, revision}) {
  useStore(chosenFor);
  const {data, error} = useLoad(`games/${game.id}/print?lang=${encodeURIComponent(wantedLanguage(game))}`);
  if (data) return html`<${Desk} game=${game} revision=${revision} offer=${data} />`;
  return error ? html`<${Notice} kind="error">${error.message}<//>` : html`<${Loading} />`;
}

/** @param {{game: import('../main.js').Game, revision: number, offer: import('./choices.js').Offer}} props */
function Desk({game, revision, offer}) {
  useStore(printerChanges);
  useStore(measuredWith);
  const {chosen, printer, flags} = settle(game, offer);
  const order = {make: 'build', flags, since: chosen.since};
  const address = `games/${game.id}/print`;

  // "The last download" stays the same one for this visit, or downloading the changes would make them vanish.
  const compared = useRef(/** @type {Record<string, {earlier: string, time?: string} | undefined>} */ ({})).current;
  const record = recordName(chosen);
  const earlier = chosen.since === 'last' ? compared[record]?.earlier : undefined;
  const {data, error, busy, stale} = usePlan(`${address}/plan`, {...order, earlier}, revision);
  /** @type {Plan | undefined} */
  const plan = error ? undefined : data;
  const downloads = useDownloads(`${address}/file`, order, plan?.stamp);

  /** @param {Plan} plan @param {File} file */
  async function download(plan, file) {
    const has = (/** @type {File} */ {name}) => downloads.files.get(name) === 'done';
    if (!await downloads.download(file.name, {file: file.name, earlier: plan.earlier}) || game.bundled || !isComplete(plan, has)) return;
    compared[record] = plan.earlier ? compared[record] ?? {earlier: plan.earlier, time: offer.downloaded?.[record]} : undefined;
    await post(`${address}/record`, {...order, earlier: plan.earlier, stamp: plan.stamp})
      .then(refresh, fault => toast(t('notRecorded', {why: fault.message}), {error: true}));
  }

  const waiting = (stale || downloads.files.size === 0) && busy;
  return html`
    <section class="print-form stack" aria-label=${t('choose')}>
      <${Form} ...${{game, offer, chosen, printer}} comparedWith=${compared[record]?.time} />
    </section>
    <div class="print-result ${stale && plan ? 'stale' : ''}" aria-busy=${busy}>
      <section class="print-files stack" aria-label=${t('downloadAndPrint')}>
        <header>
          <h2>${t('downloadAndPrint')}</h2>
          <span class="hint" role="status">${waiting && html`<${Icon} name="loader-circle" /> ${t('checking')}`}</span>
          ${!waiting && html`<${Button} kind="quiet" size="small" icon="arrow-down" onClick=${showExports}>${t('toOtherWays')}<//>`}
        </header>
        ${error && html`<${Notice} kind="error"><strong>${t(offer.printer.error ? 'badSettings' : 'cannotPrint')}</strong> ${offer.printer.error ?? error.message}<//>`}
        ${plan && html`
          <${Problems} id=${game.id} plan=${plan} />
          <${Failures} files=${downloads.files} />
          ${[...downloads.large].map(name => html`<${Notice}>${t('largeFile', {name})}<//>`)}
          ${plan.changes && html`<${Changes} id=${game.id} changes=${plan.changes} />`}
          <${Files} files=${needed(plan.files)} action=${(/** @type {File} */ file) => html`
            <${Download} primary=${holdsCards(file)} state=${downloads.files.get(file.name)} disabled=${stale} title=${file.name}
              aria-label=${`${t('download')}: ${fileTitle(file)}`} onClick=${() => download(plan, file)} />`} />`}
      </section>
      <section class="print-table" aria-label=${t('asPrinted')}>
        ${plan && html`
          <${Pages} id=${game.id} title=${t('asPrinted')} pages=${plan.sheets} noun="sheet" />
          <${Pages} id=${game.id} title=${t('rulesPages')} pages=${plan.rules} noun="page" />`}
        ${!plan && busy && html`<${Loading} />`}
        ${(error || plan?.sheets.length === 0 && plan.rules.length === 0) && html`
          <${Empty} icon="printer" title=${t('noSheets')}>${(error || plan?.problems.errors !== 0) && html`<p>${t('noSheetsWhy')}</p>`}<//>`}
      </section>
      <section class="print-exports stack" aria-label=${t('otherWays')}>
        <${Exports} id=${game.id} flags=${flags} languages=${offer.languages} revision=${revision} />
      </section>
    </div>`;
}
