// One of a few values, a number, and yes or no.

import {Button, Field, Select} from '../../shared/controls.js';
import {html} from '../../vendor/preact.js';
import {t} from './words.js';

/** @typedef {import('../../shared/controls.js').Labelled} Labelled */
/** @typedef {{value: string, label: string}} Option */

/** A list that acts on a choice must open at an arrow key, which would otherwise choose its first line. @param {KeyboardEvent & {target: HTMLSelectElement}} event */
export function openByArrow(event) {
  if (!event.key.startsWith('Arrow') || !event.target.showPicker) return;
  event.preventDefault();
  event.target.showPicker();
}

/** @param {(string | Option)[]} options */
export const asOptions = options => options.map(option => (typeof option === 'string' ? {value: option, label: option} : option));

/**
 * A value that is none of the options is still shown, so that its problem makes sense. `blank` words the choice of nothing,
 * which is offered only if it is given or is the value.
 * @param {Labelled & {value: string, options: (string | Option)[], onInput: (value: string) => void, blank?: string, disabled?: boolean}} props
 */
export function ChoiceInput({value, options, onInput, blank, ...rest}) {
  const all = asOptions(options);
  const chosen = all.find(option => option.value === value) ?? all.find(option => option.value.toLowerCase() === value.trim().toLowerCase());
  if (value && !chosen) all.push({value, label: value});
  if (blank || !value) all.unshift({value: '', label: blank ?? t('none')});
  return html`<${Select} ...${rest} value=${chosen?.value ?? value} options=${all} onChange=${onInput} />`;
}

/**
 * Any text can be typed, since a card may cost "X". The buttons and the arrow keys count.
 * @param {Labelled & {value: string, onInput: (text: string) => void, least?: number, disabled?: boolean}} props
 */
export function NumberInput({value, onInput, least = -Infinity, disabled, ...labelled}) {
  const number = Number(value);
  /** @param {number} by */
  const step = by => Number.isFinite(number) && onInput(String(Math.max(least, Number((number + by).toFixed(6)))));
  /** @param {KeyboardEvent} event */
  const onKeyDown = event => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    step(event.key === 'ArrowUp' ? 1 : -1);
  };
  const name = labelled.label;
  return html`
    <${Field} ...${labelled}>${(/** @type {object} */ attributes) => html`
      <div class="input-row number-input">
        <${Button} icon="minus" tabindex="-1" label=${t('fewer', {name})} disabled=${disabled || number <= least} onClick=${() => step(-1)} />
        <input ...${attributes} inputmode="decimal" autocomplete="off" ...${{value, disabled, onKeyDown}}
          onInput=${(/** @type {{target: HTMLInputElement}} */ {target}) => onInput(target.value)} />
        <${Button} icon="plus" tabindex="-1" label=${t('more', {name})} disabled=${disabled} onClick=${() => step(1)} />
      </div>`}
    <//>`;
}

/** It answers in the words that it finds: true and false, or else yes and no. @param {Labelled & {value: string, onInput: (text: string) => void, disabled?: boolean}} props */
export function YesNoInput({value, onInput, disabled, ...labelled}) {
  const [yes, no] = /^(true|false)$/i.test(value) ? ['true', 'false'] : ['yes', 'no'];
  return html`
    <div class="yes-no">
      <${Field} ...${labelled}>${(/** @type {object} */ attributes) => html`
        <input type="checkbox" ...${attributes} checked=${/^(yes|true|on|1)$/i.test(value.trim())} disabled=${disabled}
          onChange=${(/** @type {{target: HTMLInputElement}} */ {target}) => onInput(target.checked ? yes : no)} />`}
      <//>
    </div>`;
}
