// A field for one value of the deck, which saves as it is typed in.

import {Button, TextField} from '../../shared/controls.js';
import {html, useState} from '../../vendor/preact.js';
import {ChoiceInput} from '../inputs/choice.js';
import {ColorInput} from '../inputs/color.js';
import {IconInput} from '../inputs/icon.js';
import {PhotoInput} from '../inputs/photo.js';
import {MarkupInput} from '../inputs/text.js';
import {resets, save} from '../saving.js';
import {useTyping} from '../typing.js';
import {t} from './words.js';

/**
 * `printed` is what the game's own language has in place of an inherited `text`.
 * @typedef {{name: string, path: string[], text: string, items?: string[] | null, nested?: boolean, printed?: string, inherited?: boolean,
 *   overrides?: boolean, refusal?: {message: string} | null, notes?: import('../../shared/live.js').Note[]}} Setting
 */

const inputs = {text: TextField, markup: MarkupInput, color: ColorInput, choice: ChoiceInput, icon: IconInput, photo: PhotoInput};

/** A name from a file, as words. @param {string} name */
export const spelt = name => name.replace(/[-_]/g, ' ').replace(/^./u, first => first.toUpperCase());

/** Gives an empty colour field a colour to show, which is no swatch. @param {Record<string, string>} colors @param {string} color */
export const withBlank = (colors, color) => Object.defineProperty({...colors}, '', {value: color});

/**
 * With `list`, commas part several values. With `optional`, an emptied field takes its key out of the file.
 * @param {Setting} setting @param {{list?: boolean, optional?: boolean}} options
 */
export function useSetting(setting, {list, optional} = {}) {
  const {path, text, items, printed} = setting;
  const [refusal, setRefusal] = useState('');
  const saved = printed || (items ? items.join(', ') : text);
  /** @param {string} typed */
  const valueOf = typed => (list && typed.includes(',') ? typed.split(',').map(item => item.trim()).filter(Boolean) : typed);
  const [value, type] = useTyping(path.join('/'), saved, 'edit', (typed, was) => ({
    path, ...optional && !typed && was ? {action: 'remove'} : {value: valueOf(typed)},
    was: was === saved ? items ?? text : typeof was === 'string' ? valueOf(was) : was,
  }), {onRefused: fault => setRefusal(fault.message)});
  /** @param {string} typed */
  const onInput = typed => {
    setRefusal('');
    type(typed);
  };
  return {value, onInput, problems: refusal ? [{message: refusal}] : setting.notes ?? []};
}

/** @param {{setting: Setting, label: string}} props */
export function Restore({setting, label}) {
  return setting.overrides && html`
    <${Button} class="design-restore" kind="quiet" size="small" icon="rotate-ccw" label=${t('restore', {name: label})}
      onClick=${() => save('edit', {action: 'reset', path: setting.path}, {onSaved: () => resets.set(resets.value + 1)})} />`;
}

/** @param {{setting: Setting, label: string, kind?: keyof inputs, list?: boolean, optional?: boolean, final?: boolean} & Record<string, any>} props */
export function SettingField({setting, label, kind = 'text', list, optional, final, ...rest}) {
  const typing = useSetting(setting, {list, optional});
  // A bundled game refuses every change too, but the frame then offers to make it the user's own.
  const refusal = /** @type {{reason?: string, message: string} | null | undefined} */ (setting.refusal);
  const locked = setting.nested || (setting.items && !list) ? t('inFiles') : refusal?.reason !== 'bundled' && refusal?.message;
  return html`
    <div class="design-setting">
      <${inputs[kind]} label=${label} ...${rest} ...${typing} ...${kind === 'photo' && {group: setting.path.join('/')}}
        ...${locked && {disabled: true, hint: locked}} />
      ${!final && html`<${Restore} setting=${setting} label=${label} />`}
    </div>`;
}
