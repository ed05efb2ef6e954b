// Text that is printed, with buttons that write its markup, and a row of symbols.

import {Button, Field} from '../../shared/controls.js';
import {html, useLayoutEffect, useRef, useState} from '../../vendor/preact.js';
import {openByArrow} from './choice.js';
import {Glyph, IconDialog} from './icon.js';
import {t} from './words.js';

/** @typedef {import('../../shared/controls.js').Labelled & {value: string, onInput: (text: string) => void, own?: import('./icon.js').OwnIcons, disabled?: boolean}} Texted */

/**
 * Puts asterisks round a stretch of text, or takes them away. They go inside its spaces, where alone they count.
 * @param {string} text @param {number} from @param {number} to @param {1 | 2} count
 * @returns {[text: string, from: number, to: number]}
 */
export function emphasise(text, from, to, count) {
  if (from === to) { // the word at the caret
    from -= /[\p{L}\p{M}\p{N}]*$/u.exec(text.slice(0, from))?.[0].length ?? 0;
    to += /^[\p{L}\p{M}\p{N}]*/u.exec(text.slice(to))?.[0].length ?? 0;
  }
  while (from < to && /[\s*]/.test(text[from])) from++;
  while (from < to && /[\s*]/.test(text[to - 1])) to--;
  const [before, inside, after] = [text.slice(0, from), text.slice(from, to), text.slice(to)];
  const around = Math.min(/\**$/.exec(before)?.[0].length ?? 0, /^\**/.exec(after)?.[0].length ?? 0);
  if (count === 1 ? around % 2 === 1 : around >= 2) return [before.slice(0, -count) + inside + after.slice(count), from - count, to - count];
  const mark = '*'.repeat(count);
  return [before + mark + inside + mark + after, from + count, to + count];
}

/**
 * `inserts` are further things to put in at the caret, such as "$labels.victim". Enter breaks the line.
 * @param {Texted & {inserts?: import('./choice.js').Option[], long?: boolean, onFocus?: (event: FocusEvent) => void}} props
 */
export function MarkupInput({value, onInput, own, inserts = [], long, disabled, onFocus, ...labelled}) {
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const selection = useRef(/** @type {number[] | undefined} */ (undefined));
  const [choosing, setChoosing] = useState(false);
  useLayoutEffect(() => {
    if (!selection.current || choosing) return;
    area.current?.focus();
    area.current?.setSelectionRange(selection.current[0], selection.current[1]);
    selection.current = undefined;
  });
  /** @param {(from: number, to: number) => [string, number, number]} change */
  const rewrite = change => {
    const [text, ...range] = change(area.current?.selectionStart ?? 0, area.current?.selectionEnd ?? 0);
    selection.current = range;
    onInput(text);
  };
  /** @param {1 | 2} count */
  const stress = count => rewrite((from, to) => emphasise(value, from, to, count));
  /** @param {string} text */
  const insert = text => rewrite((from, to) => [value.slice(0, from) + text + value.slice(to), from + text.length, from + text.length]);
  /** @param {KeyboardEvent} event */
  const onKeyDown = event => {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey || (event.key !== 'b' && event.key !== 'i')) return;
    event.preventDefault();
    stress(event.key === 'b' ? 2 : 1);
  };
  // Some browsers give a clicked button no focus, which would hide the tools before the click ends.
  const tool = {kind: 'quiet', size: 'small', onMouseDown: (/** @type {Event} */ event) => event.preventDefault()};
  return html`
    <${Field} ...${labelled}>${(/** @type {object} */ attributes) => html`
      <div class="markup ${long ? 'long' : ''} ${choosing ? 'choosing' : ''}">
        <textarea ref=${area} dir="auto" rows=${long ? 3 : 1} ...${attributes} ...${{value, onKeyDown, onFocus}} readonly=${disabled}
          onInput=${(/** @type {{target: HTMLTextAreaElement}} */ {target}) => onInput(target.value)} />
        ${!disabled && html`
          <div class="markup-tools" role="group" aria-label=${t('tools', {name: labelled.label})}>
            <${Button} ...${tool} icon="bold" tabindex="-1" label="${t('bold')} (Ctrl+B)" onClick=${() => stress(2)} />
            <${Button} ...${tool} icon="italic" tabindex="-1" label="${t('italic')} (Ctrl+I)" onClick=${() => stress(1)} />
            <${Button} ...${tool} icon="shapes" label=${t('insertIcon')} onClick=${() => setChoosing(true)} />
            ${inserts.length > 0 && html`
              <select aria-label=${t('insertName')} title=${t('insertName')} onKeyDown=${openByArrow} onChange=${(/** @type {{target: HTMLSelectElement}} */ {target}) => {
                if (target.value) insert(target.value);
                target.value = '';
              }}>
                <option value="">${t('insert')}</option>
                ${inserts.map(option => html`<option value=${option.value}>${option.label}</option>`)}
              </select>`}
          </div>`}
      </div>`}
    <//>
    ${choosing && html`<${IconDialog} own=${own} onChoose=${(/** @type {string} */ name) => insert(`<${name}>`)} onClose=${() => setChoosing(false)} />`}`;
}

/** A cost such as "2 R R". @param {Texted} props */
export function SymbolsInput({value, onInput, own = {}, disabled, ...labelled}) {
  return html`
    <${Field} hint=${!disabled && t('symbolsHint')} ...${labelled}>${(/** @type {object} */ attributes) => html`
      <input ...${attributes} autocomplete="off" spellcheck=${false} ...${{value, disabled}}
        onInput=${(/** @type {{target: HTMLInputElement}} */ {target}) => onInput(target.value)} />
      <div class="symbols">
        ${Object.keys(own).map(name => html`
          <${Button} key=${name} size="small" label=${t('addSymbol', {name})} disabled=${disabled} onClick=${() => onInput(`${value} ${name}`.trim())}>
            ${own[name] && html`<${Glyph} name=${name} own=${own} />`}${name}
          <//>`)}
      </div>`}
    <//>`;
}
