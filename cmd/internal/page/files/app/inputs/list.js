// Several values, in order: chosen from some options, or typed.

import {Button, Field} from '../../shared/controls.js';
import {html, useRef} from '../../vendor/preact.js';
import {asOptions, openByArrow} from './choice.js';
import {t} from './words.js';

/**
 * With `options` the items are chosen; without, they are typed, and the last line is a blank one that starts another.
 * @param {import('../../shared/controls.js').Labelled & {value: string[], onInput: (items: string[]) => void,
 *   options?: (string | import('./choice.js').Option)[], disabled?: boolean}} props
 */
export function ListInput({value, onInput, options, disabled, ...labelled}) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const all = options && asOptions(options);
  const name = labelled.label;
  /** @param {number} at @param {string} label */
  const buttons = (at, label) => !disabled && html`
    ${at > 0 && html`<${Button} kind="quiet" size="small" icon=${all ? 'chevron-left' : 'chevron-up'} label=${t('earlier', {name: label})}
      onClick=${() => onInput(value.toSpliced(at - 1, 2, value[at], value[at - 1]))} />`}
    <${Button} kind="quiet" size="small" icon="x" label=${t('remove', {name: label})} onClick=${() => {
      onInput(value.toSpliced(at, 1));
      /** @type {HTMLElement | null | undefined} */ (root.current?.querySelector('select, input'))?.focus();
    }} />`;
  /** @param {object} attributes */
  const chosen = attributes => html`
    ${value.map((item, at) => {
      const label = all?.find(option => option.value === item)?.label ?? item;
      return html`<span class="list-chip"><span>${label}</span>${buttons(at, label)}</span>`;
    })}
    <select ...${attributes} disabled=${disabled} onKeyDown=${openByArrow} onChange=${(/** @type {{target: HTMLSelectElement}} */ {target}) => {
      if (target.value) onInput([...value, target.value]);
      target.value = '';
    }}>
      <option value="">${t('add')}</option>
      ${all?.map(option => html`<option value=${option.value}>${option.label}</option>`)}
    </select>`;
  /** @param {object} attributes */
  const typed = attributes => [...value, ''].map((item, at) => html`
    <div key=${at} class="input-row">
      <input dir="auto" autocomplete="off" ...${at === 0 ? attributes : {'aria-label': t('item', {name, n: at + 1})}} value=${item} disabled=${disabled}
        placeholder=${at === value.length ? t('add') : undefined}
        onInput=${(/** @type {{target: HTMLInputElement}} */ {target}) => onInput(value.toSpliced(at, 1, target.value))} />
      ${at < value.length && buttons(at, item)}
    </div>`);
  return html`
    <${Field} ...${labelled}>${(/** @type {object} */ attributes) => html`
      <div ref=${root} class=${all ? 'list-chips' : 'list-lines'}>${all ? chosen(attributes) : typed(attributes)}</div>`}
    <//>`;
}
