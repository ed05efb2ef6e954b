// The PDFs of each language on show, with the printer's steps.

import {Button, Loading, Notice} from '../shared/controls.js';
import {Dialog} from '../shared/dialogs.js';
import {Files, fileTitle} from '../shared/steps/steps.js';
import {editionName} from '../shared/tiles.js';
import {html} from '../vendor/preact.js';
import {t} from './words.js';

/** @typedef {import('../shared/live.js').View} View */

/** @param {{latest: View, printed?: View, onClose: () => void}} props */
export function Downloads({latest, printed, onClose}) {
  // The cards' errors are known before the PDFs are worked out again.
  const faulty = latest.broken || latest.problems.errors > 0 && latest.editions.length === 1;
  const mend = html`<${Notice} kind="error">${t('mendFirst')}<//>`;
  return html`
    <${Dialog} wide title=${t('print')} onClose=${onClose}>
      ${faulty ? mend : printed?.editions.map(({language, files}, _, all) => html`
        ${all.length > 1 && html`<h3>${editionName(language)}</h3>`}
        ${files.length === 0 && mend}
        <${Files} files=${files} action=${(/** @type {import('../shared/live.js').Output} */ file) => html`
          <${Button} icon="download" download=${file.name} label="${t('download')}: ${fileTitle(file)}"
            href="file/${encodeURIComponent(language)}/${encodeURIComponent(file.name)}">${t('download')}<//>`} />`) ?? html`<${Loading} />`}
    <//>`;
}
