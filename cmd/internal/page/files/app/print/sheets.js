// The sheets and the rules as they will print.

import {Button} from '../../shared/controls.js';
import {Dialog} from '../../shared/dialogs.js';
import {html, useState} from '../../vendor/preact.js';
import {t, tt} from './words.js';

/** @typedef {import('./requests.js').Page} Page */

/** @param {{id: string, title: string, pages: Page[], noun: 'sheet' | 'page'}} props */
export function Pages({id, title, pages, noun}) {
  const [open, setOpen] = useState(-1);
  const label = (/** @type {Page} */ page) => tt(page.side ? `sheet-${page.side}` : noun, {number: page.number});
  /** @param {Page} page @param {number} dpi @param {string} alt */
  const picture = (page, dpi, alt) => html`
    <img class="print-page" key=${page.look} src="games/${id}/picture/${page.look}/${devicePixelRatio > 1.5 ? dpi * 2 : dpi}" alt=${alt} loading="lazy"
      width=${Math.round(page.width * 4)} height=${Math.round(page.height * 4)} />`;
  const turn = (/** @type {number} */ by) => setOpen((open + by + pages.length) % pages.length);
  const actions = html`
    <${Button} icon="chevron-left" label=${t('back')} onClick=${() => turn(-1)} />
    <${Button} icon="chevron-right" label=${t('next')} onClick=${() => turn(1)} />`;
  return pages.length > 0 && html`
    <h2>${title}</h2>
    <div class="print-pages" data-pages=${noun}>
      ${pages.map((page, i) => html`<button type="button" onClick=${() => setOpen(i)}>${picture(page, 48, '')}<span class="hint">${label(page)}</span></button>`)}
    </div>
    ${pages[open] && html`
      <${Dialog} wide title=${label(pages[open])} actions=${actions} onClose=${() => setOpen(-1)}>
        <div tabindex="0">${picture(pages[open], 96, label(pages[open]))}</div>
      <//>`}`;
}
