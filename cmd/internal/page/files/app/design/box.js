// The form of one box of a template. Its keys, their help and their choices come from the table of keys.

import {Button, Notice} from '../../shared/controls.js';
import {html, useRef, useState} from '../../vendor/preact.js';
import {useLoad} from '../api.js';
import {href} from '../router.js';
import {familyName} from './fonts.js';
import {keyName, valueName} from './keys.js';
import {Restore, SettingField, withBlank} from './setting.js';
import {t} from './words.js';

/** @typedef {{help: string, choices: (string | boolean)[] | null, list: boolean, nested: boolean}} Key */
/** @typedef {import('./setting.js').Setting} Setting */

const holder = ['background', 'gap', 'padding', 'width', 'height', 'align', 'valign'];
const usual = {
  text: ['text', 'font', 'size', 'bold', 'italic', 'align', 'uppercase', 'color'],
  icon: ['icon', 'color', 'width', 'height', 'padding', 'opacity'],
  image: ['image', 'fit', 'focus', 'width', 'height', 'radius', 'opacity'],
  plain: ['background', 'width', 'height', 'border', 'radius', 'border-color'],
  row: holder, column: holder, layers: holder.filter(key => key !== 'gap'),
};
const contents = ['text', 'icon', 'image', 'row', 'column', 'layers', 'use'];
const colorKeys = ['color', 'background', 'border-color'];
/** These have choices, but take any length too. */
const lengthKeys = ['width', 'height'];

/**
 * @param {{game: import('../main.js').Game, path: string[], region?: import('./layout.js').Region, cardRef: string,
 *   design: import('./design.js').Design, colors: Record<string, string>}} props
 */
export function Box({game, path, region, cardRef, design, colors}) {
  /** @param {string[]} path */
  const address = path => `games/${game.id}/design/box?${new URLSearchParams(path.map(key => ['path', key]))}`;
  const {data} = /** @type {{data?: {keys: Setting[]}}} */ (useLoad(address(path)));
  const template = /** @type {{box: Setting} | undefined} */ (useLoad(address(path.slice(0, 2))).data)?.box;
  const [more, setMore] = useState(false);
  // The fields keep their places and kinds while they are typed in.
  const first = useRef(/** @type {Setting[] | undefined} */ (undefined));
  if (!data) return null;
  const atFirst = (first.current ??= data.keys);
  const kind = /** @type {keyof usual} */ (atFirst.find(({name}) => Object.hasOwn(usual, name))?.name ?? 'plain');
  /** @param {string} name */
  const simple = name => design.keys[name]?.nested === false && !contents.includes(name) && name !== 'as';
  const shown = [...new Set([...usual[kind], ...atFirst.map(({name}) => name).filter(simple)])];
  const rest = Object.keys(design.keys).filter(name => simple(name) && !shown.includes(name))
    .sort((a, b) => keyName(a).localeCompare(keyName(b)));

  /** @param {string} name */
  const field = name => {
    const setting = data.keys.find(key => key.name === name) ?? {name, path: [...path, name], text: '', refusal: template?.refusal};
    const {help, choices, list} = design.keys[name];
    const now = region?.settings[name] ?? '';
    const fromField = atFirst.some(key => key.name === name && key.text.includes('$'));
    /** @type {Record<string, unknown>} */
    let look = {placeholder: now, title: help};
    if (name === 'text') look = {kind: 'markup', hint: fromField && t('fieldHint')};
    else if (colorKeys.includes(name)) look = {kind: 'color', colors: withBlank(colors, now), swatches: usual[kind].includes(name), placeholder: now || t('usual')};
    else if (fromField) look.hint = contents.includes(name) && t('fieldHint');
    else if (name === 'icon' || name === 'image') look = {kind: name === 'icon' ? 'icon' : 'photo'};
    else if ((choices && !lengthKeys.includes(name)) || name === 'font') {
      const options = choices?.map(String).map(value => ({value, label: valueName(value)})) ?? [
        ...design.fonts.map(({name}) => ({value: name, label: valueName(name)})),
        ...design.families.map(family => ({value: family, label: familyName(family)})),
      ];
      look = {kind: 'choice', options, title: help, blank: now && !setting.text ? `(${valueName(now)})` : t('usual')};
    }
    const wide = contents.includes(name) || colorKeys.includes(name);
    return html`
      <div key=${name} class=${wide ? 'wide' : undefined}>
        <${SettingField} setting=${setting} label=${keyName(name)} list=${list} optional=${!contents.includes(name)} final ...${look} />
      </div>`;
  };
  return html`
    <${Notice} action=${template && html`<${Restore} setting=${template} label=${t('template', {name: path[1]})} />`}>
      ${t('shared', {name: path[1]})}
    <//>
    <div class="design-pairs">${shown.map(field)}</div>
    <details onToggle=${(/** @type {{target: HTMLDetailsElement}} */ {target}) => setMore(target.open)}>
      <summary>${t('moreKeys')}</summary>
      ${more && html`<div class="design-pairs">${rest.map(field)}</div>`}
    </details>
    ${!!region?.fields.length && html`
      <div><${Button} size="small" icon="pencil" href=${href(game.id, 'cards', ...cardRef.split(/\/(.*)/s, 2))}>${t('editCard')}<//></div>`}`;
}
