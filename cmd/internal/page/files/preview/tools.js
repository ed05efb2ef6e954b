// What surrounds the pictures: the languages, the zoom, the guides and the list of sets.

import {Button, Checkbox, Select} from '../shared/controls.js';
import {goTo} from '../shared/place.js';
import {editionName} from '../shared/tiles.js';
import {html} from '../vendor/preact.js';
import {choose, settings, zoomBy, zooms} from './settings.js';
import {t} from './words.js';

/** @param {{view?: import('../shared/live.js').View}} props */
export function Tools({view}) {
  const {part, zoom, languages: chosen} = settings.value;
  const languages = view?.languages ?? [];
  // What was just chosen stays in the lists while it is being drawn.
  const [first = '', second = ''] = chosen.length > 0 && chosen.every(tag => languages.includes(tag))
    ? chosen : view?.editions.map(edition => edition.language) ?? [];
  /** @param {...string} tags */
  const show = (...tags) => choose({languages: [...new Set(tags)].filter(Boolean)});
  const others = languages.filter(tag => tag !== first).map(value => ({value, label: t('beside', {language: editionName(value)})}));
  return html`
    <section class="tools" aria-label=${t('show')}>
      <div class="languages">
        <${Select} hideLabel label=${t('language')} value=${first} disabled=${!first}
          options=${languages.map(value => ({value, label: editionName(value)}))} onChange=${(/** @type {string} */ tag) => show(tag, second)} />
        <${Select} hideLabel label=${t('secondLanguage')} value=${second} disabled=${!first}
          options=${[{value: '', label: t('compare')}, ...others]} onChange=${(/** @type {string} */ tag) => show(first, tag)} />
      </div>
      <div class="zoom" role="group" aria-label=${t('zoom')}>
        <${Button} kind="quiet" icon="zoom-out" label=${t('zoomOut')} aria-keyshortcuts="-" aria-disabled=${zoom[part] === zooms[0]}
          onClick=${() => zoomBy(-1)} />
        <output>${zoom[part]}%</output>
        <${Button} kind="quiet" icon="zoom-in" label=${t('zoomIn')} aria-keyshortcuts="+" aria-disabled=${zoom[part] === zooms.at(-1)}
          onClick=${() => zoomBy(1)} />
      </div>
      <div class="guides" role="group" aria-label=${t('onCards')} hidden=${part !== 'cards'}>
        ${/** @type {const} */ (['backs', 'trim', 'safe']).map(name => html`
          <div class="guide-${name}" title=${t('key', {key: name[0].toUpperCase()})}>
            <${Checkbox} label=${t(name)} checked=${settings.value[name]} aria-keyshortcuts=${name[0].toUpperCase()}
              onChange=${(/** @type {boolean} */ on) => choose({[name]: on})} />
          </div>`)}
      </div>
    </section>`;
}

/** Leads to each set, or to each page. @param {{groups: import('../shared/tiles.js').Group[]}} props */
export function Contents({groups}) {
  const sets = groups.some(group => group.set);
  const rows = sets ? groups : groups.flatMap(group => group.tiles).map(({key, name}) => ({key, name, pieces: undefined}));
  return html`
    <nav class="contents" aria-label=${t('contents')}>
      ${rows.map(({key, name, pieces}) => html`
        <button key=${key} type="button" onClick=${() => goTo(key, 'start')}><bdi>${name}</bdi><span class="muted">${pieces}</span></button>`)}
      ${sets && html`<p class="muted"><span>${t('inAll')}</span><span>${groups.reduce((sum, group) => sum + group.pieces, 0)}</span></p>`}
    </nav>`;
}
