// A colour: mixed, typed, or one of the game's own.

import {Field} from '../../shared/controls.js';
import {html} from '../../vendor/preact.js';
import {t} from './words.js';

/** @typedef {Record<string, string>} Colors the theme's, by name */

/** Follows the theme's names to a colour that CSS may know. @param {string} value @param {Colors} colors */
export function resolveColor(value, colors) {
  for (let steps = 0; Object.hasOwn(colors, value) && steps < 20; steps++) value = colors[value];
  return value;
}

const pen = document.createElement('canvas').getContext('2d');

/** The colour well takes nothing but #rrggbb. @param {string} color */
function hexOf(color) {
  if (!pen) return '#ffffff';
  pen.fillStyle = '#ffffff';
  pen.fillStyle = color;
  const channels = /^rgba\((\d+), (\d+), (\d+)/.exec(pen.fillStyle)?.slice(1);
  return channels ? `#${channels.map(level => Number(level).toString(16).padStart(2, '0')).join('')}` : pen.fillStyle;
}

/**
 * @param {import('../../shared/controls.js').Labelled & {value: string, onInput: (color: string) => void, colors?: Colors,
 *   swatches?: boolean, placeholder?: string, disabled?: boolean}} props
 */
export function ColorInput({value, onInput, colors = {}, swatches = true, placeholder = t('none'), disabled, ...labelled}) {
  const typed = (/** @type {{target: HTMLInputElement}} */ {target}) => onInput(target.value);
  const names = swatches && !disabled ? Object.keys(colors) : [];
  return html`
    <${Field} ...${labelled}>${(/** @type {object} */ attributes) => html`
      <div class="input-row">
        <input type="color" aria-label=${t('mix', {name: labelled.label})} value=${hexOf(resolveColor(value, colors))} disabled=${disabled} onInput=${typed} />
        <input ...${attributes} autocomplete="off" spellcheck=${false} ...${{value, placeholder, disabled}} onInput=${typed} />
      </div>
      ${names.length > 0 && html`
        <div class="swatches" role="group" aria-label=${t('gameColors')}>
          ${names.map(name => html`
            <button key=${name} type="button" title=${name} aria-label=${name} aria-pressed=${name === value}
              style=${{backgroundColor: resolveColor(name, colors)}} onClick=${() => onInput(name)} />`)}
        </div>`}`}
    <//>`;
}
