// Choosing one of the icons that cards are printed with.

import {Button, Field, Icon, TextField} from '../../shared/controls.js';
import {Dialog} from '../../shared/dialogs.js';
import {html, useState} from '../../vendor/preact.js';
import {useLoad} from '../api.js';
import {t} from './words.js';

/** @typedef {import('../../shared/controls.js').Labelled} Labelled */
/** @typedef {Record<string, string>} OwnIcons the theme's icons, each with the bundled one that it draws, or "" */

const batch = 60;

/** @param {string} name */
const spaced = name => name.replaceAll('-', ' ');

/** An icon in the colour of the text. One of the game's own drawings shows as its name. @param {{name: string, own?: OwnIcons}} props */
export function Glyph({name, own = {}}) {
  const bundled = Object.hasOwn(own, name) ? own[name] : name;
  if (!bundled) return html`<span class="glyph-name" aria-hidden="true">${name}</span>`;
  const address = new URL(`icons/${encodeURIComponent(bundled)}.svg`, document.baseURI);
  return html`<span class="glyph" aria-hidden="true" style=${{maskImage: `url("${address}")`}} />`;
}

/** @param {{value?: string, own?: OwnIcons, suggest?: string, onChoose: (name: string) => void, onClose: () => void}} props */
export function IconDialog({value = '', own = {}, suggest = '', onChoose, onClose}) {
  const [query, setQuery] = useState('');
  const [most, setMost] = useState(batch);
  const {data, stale} = useLoad(`icons?${new URLSearchParams(query.trim() ? {q: query} : {like: `${suggest} ${spaced(value)}`})}`);
  /** @type {string[]} */
  const found = data ?? [];
  const mine = Object.keys(own).filter(name => name.toLowerCase().includes(query.trim().toLowerCase()));
  /** @param {string} name */
  const choose = name => {
    onClose();
    onChoose(name);
  };
  /** @param {string[]} names */
  const grid = names => html`
    <div class="icon-grid">
      ${names.map(name => html`
        <button key=${name} type="button" aria-pressed=${name === value} onClick=${() => choose(name)}>
          <${Glyph} name=${name} own=${own} /><span>${spaced(name)}</span>
        </button>`)}
    </div>`;
  const first = mine[0] ?? found[0];
  return html`
    <${Dialog} wide title=${t('chooseIcon')} onClose=${onClose} onSubmit=${() => query && !stale && first && choose(first)}>
      <${TextField} type="search" autofocus label=${t('searchIcons')} placeholder=${t('searchExample')} value=${query}
        hint=${data && (first ? t('icons', {n: found.length + mine.length}) : t('noIcons'))}
        onInput=${(/** @type {string} */ text) => { setQuery(text); setMost(batch); }} />
      <div class="icon-results stack">
        ${mine.length > 0 && html`<h3>${t('ownIcons')}</h3>${grid(mine)}<hr />`}
        ${grid(found.slice(0, most))}
        ${found.length > most && html`<${Button} onClick=${() => setMost(most + 2 * batch)}>${t('showMore')}<//>`}
      </div>
    <//>`;
}

/**
 * `suggest` has words, such as the card's name, whose icons are shown first.
 * @param {Labelled & {value: string, onInput: (name: string) => void, own?: OwnIcons, suggest?: string, disabled?: boolean}} props
 */
export function IconInput({value, onInput, own, suggest, disabled, ...labelled}) {
  const [open, setOpen] = useState(false);
  return html`
    <${Field} ...${labelled}>${(/** @type {object} */ attributes) => html`
      <div class="input-row">
        <button type="button" class="icon-chosen" ...${attributes} disabled=${disabled} aria-haspopup="dialog" onClick=${() => setOpen(true)}
          aria-label="${labelled.label}: ${value ? `${spaced(value)} ${disabled ? '' : t('change')}` : t('chooseIcon')}">
          ${value ? html`<${Glyph} name=${value} own=${own} />` : html`<${Icon} name="search" />`}
          <span>${value ? spaced(value) : t('chooseIcon')}</span>${' '}
          ${value && !disabled && html`<span class="icon-change">${t('change')}</span>`}
        </button>
        ${value && !disabled && html`<${Button} kind="quiet" icon="x" label=${t('remove', {name: labelled.label})} onClick=${() => onInput('')} />`}
      </div>`}
    <//>
    ${open && html`<${IconDialog} ...${{value, own, suggest}} onChoose=${onInput} onClose=${() => setOpen(false)} />`}`;
}
