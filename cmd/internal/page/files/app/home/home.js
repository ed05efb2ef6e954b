// The first screen: the user's games, the bundled ones, and the ways to start another.

import {Button, Icon, Loading, Notice} from '../../shared/controls.js';
import {toast} from '../../shared/dialogs.js';
import {language, languageName} from '../../shared/language.js';
import {html, useEffect, useRef, useState} from '../../vendor/preact.js';
import {post, useLoad} from '../api.js';
import {href} from '../router.js';
import {DesignFan, Fan, useHand} from './hand.js';
import {BringSpreadsheet} from './spreadsheet.js';
import {MakeMine, NewGame} from './start.js';
import {named, t} from './words.js';

/** @typedef {{id: string, name: string}} Shelved */
/** @typedef {import('./hand.js').Hand} Hand */

export default function Home() {
  const {data, error} = useLoad('home');
  const [dialog, setDialog] = useState(/** @type {import('preact').ComponentChild} */ (null));
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const onClose = () => setDialog(null);
  /** @param {File | undefined} file */
  const bring = file => file && setDialog(html`<${BringSpreadsheet} key=${file} file=${file} designs=${data.designs} onClose=${onClose} />`);
  const dragging = useDrop(bring);
  if (!data) return error ? html`<${Notice} kind="error">${error.message}<//>` : html`<${Loading} />`;

  /** @type {{folder: string, own: Shelved[], bundled: Shelved[], designs: string[]}} */
  const {folder, own, bundled, designs} = data;
  /** @param {string} design */
  const begin = design => setDialog(html`<${NewGame} first=${design} designs=${designs} onClose=${onClose} />`);
  const choose = () => chooser.current?.click();
  const ways = html`
    <div class="row">
      <${Button} icon="plus" onClick=${() => begin(designs[0])}>${t('newGame')}<//>
      <${Button} icon="file-spreadsheet" onClick=${choose}>${t('bring')}<//>
    </div>`;
  return html`
    <div class="home">
      ${own.length === 0 ? html`
        <div class="home-welcome"><h1>${t('welcome')}</h1><p>${t('welcomeMore')}</p>${ways}</div>` : html`
        <section>
          <div class="home-heading"><h1>${t('own')}</h1>${ways}</div>
          <ul class="home-tiles">${own.map(game => html`<${OwnGame} key=${game.id} ...${game} />`)}</ul>
        </section>`}
      <section>
        <div class="home-heading"><h2>${t('bundled')}</h2><p>${t('bundledMore')}</p></div>
        <ul class="home-bundled">
          ${bundled.map(({id}) => html`
            <${BundledGame} key=${id} id=${id}
              onMine=${(/** @type {Hand} */ hand) => setDialog(html`<${MakeMine} id=${id} hand=${hand} onClose=${onClose} />`)} />`)}
        </ul>
      </section>
      <section>
        <div class="home-heading"><h2>${t('designs')}</h2><p>${t('designsMore')}</p></div>
        <ul class="home-tiles">
          ${designs.map(design => html`
            <li key=${design} class="home-tile">
              <${DesignFan} design=${design} />
              <div>
                <h3><button type="button" class="home-whole" onClick=${() => begin(design)}>${named(design)}</button></h3>
                <p>${named(`${design}About`, '')}</p>
              </div>
            </li>`)}
        </ul>
      </section>
      <section class="home-spreadsheet">
        <div class="home-rows" aria-hidden="true">${Array.from({length: 15}, () => html`<i />`)}</div>
        <${Icon} name="arrow-right" />
        <${DesignFan} design=${designs[0]} most=${3} />
        <div><h2>${t('spreadsheet')}</h2><p>${t('spreadsheetMore')}</p></div>
        <${Button} icon="upload" onClick=${choose}>${t('chooseFile')}<//>
        <input ref=${chooser} type="file" hidden accept=".xlsx,.xlsm,.ods,.csv,.tsv"
          onChange=${(/** @type {{target: HTMLInputElement}} */ {target}) => { bring(target.files?.[0]); target.value = ''; }} />
      </section>
      <footer>
        <p>${t('kept')} <bdi class="home-folder" title=${folder}><${Icon} name="folder" /> ${folder.split(/[\\/]/).findLast(Boolean) ?? folder}</bdi></p>
        <${Button} kind="quiet" size="small" icon="folder-open"
          onClick=${() => post('folder').catch(() => toast(t('noFileManager'), {error: true}))}>${t('showFolder')}<//>
      </footer>
    </div>
    ${dragging && html`<div class="home-drop"><span class="emblem"><${Icon} name="file-spreadsheet" /></span><h2>${t('drop')}</h2></div>`}
    ${dialog}`;
}

/** @param {Shelved} props */
function OwnGame({id, name}) {
  const hand = useHand(`games/${id}/hand`);
  const title = hand?.title || name;
  return html`
    <li class="home-tile">
      <${Fan} hand=${hand} />
      <div>
        <h2><a class="home-whole" href=${href(id)} dir="auto">${title}</a></h2>
        <p>${hand?.broken ? html`<span class="badge warning">${t('broken')}</span>` : hand && t('cards', {n: hand.cards})} <bdi class="home-folder"><${Icon} name="folder" /> ${name}</bdi></p>
      </div>
      <${Button} kind="quiet" icon="printer" label=${t('printTitle', {title})} href=${href(id, 'print')} />
    </li>`;
}

/** @param {{id: string, onMine: (hand?: Hand) => void}} props */
function BundledGame({id, onMine}) {
  const hand = useHand(`games/${id}/hand?lang=${language.value}`);
  return html`
    <li>
      <a href=${href(id)} tabindex="-1" aria-hidden="true"><${Fan} hand=${hand} /></a>
      <div>
        <h3><a href=${href(id)}>${hand?.title || id}</a></h3>
        <p class="home-facts">${hand && [...hand.facts, t('cards', {n: hand.cards})].map(fact => html`<span>${fact}</span>`)}</p>
        <p>${named(`${id}About`, '')}</p>
        <div class="row">
          <${Button} kind="primary" icon="printer" href=${href(id, 'print')}>${t('print')}<//>
          <${Button} icon="pencil" disabled=${!hand} onClick=${() => onMine(hand)}>${t('makeMine')}<//>
          ${hand && html`<span class="home-languages" title=${hand.languages.map(languageName).join(', ')}><${Icon} name="languages" /> ${t('languages', {n: hand.languages.length})}</span>`}
        </div>
      </div>
    </li>`;
}

/** Takes a file that is dropped anywhere on the page, and tells whether one is over it. @param {(file: File | undefined) => void} take */
function useDrop(take) {
  const [over, setOver] = useState(false);
  useEffect(() => {
    /** @param {DragEvent} event */
    const follow = event => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && !!event.relatedTarget));
      if (event.type === 'drop') take(event.dataTransfer.files[0]);
    };
    const kinds = /** @type {const} */ (['dragover', 'dragleave', 'drop']);
    kinds.forEach(kind => addEventListener(kind, follow));
    return () => kinds.forEach(kind => removeEventListener(kind, follow));
  });
  return over;
}
