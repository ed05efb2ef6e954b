// A card's fields, each in the input that suits its type.

import {TextField} from '../../shared/controls.js';
import {html, useState} from '../../vendor/preact.js';
import {ChoiceInput, NumberInput, YesNoInput} from '../inputs/choice.js';
import {ColorInput} from '../inputs/color.js';
import {IconInput} from '../inputs/icon.js';
import {ListInput} from '../inputs/list.js';
import {PhotoInput} from '../inputs/photo.js';
import {MarkupInput, SymbolsInput} from '../inputs/text.js';
import {useTyping} from '../typing.js';
import {inPlainWords, labelOf, onRefused, placeOf, whyLocked} from './model.js';
import {t} from './words.js';

/** @typedef {import('./model.js').Card} Card */
/** @typedef {import('./model.js').Field} Field */

/** What a new card has in the place of a text, and what the first key replaces. */
const standIn = '…';

/** Gives a field the focus. With no name it is the first, and its text is chosen. @param {string} [name] @param {number} [caret] */
export function focusField(name, caret) {
  const field = document.querySelector(name ? `[data-field="${CSS.escape(name)}"]` : '[data-field]');
  const control = document.getElementById(field?.querySelector('label')?.htmlFor ?? '');
  control?.focus({preventScroll: true});
  field?.scrollIntoView({block: 'nearest'});
  field?.animate({backgroundColor: ['var(--accent-soft)', 'transparent'], boxShadow: ['0 0 0 8px var(--accent-soft)', '0 0 0 8px transparent']}, 900);
  if (!(control instanceof HTMLTextAreaElement || control instanceof HTMLInputElement && control.type === 'text')) return;
  if (!name || control.value === standIn) control.select();
  else control.setSelectionRange(caret ?? control.value.length, caret ?? control.value.length);
}

/** @param {Card} card @param {Field} field */
const keyOf = (card, field) => `${card.set}/${card.number}/${field.name}`;

/** @param {Card} card @param {Field} field @param {() => string | undefined} group of undo, if not the field's own */
function useField(card, field, group = () => undefined) {
  const key = keyOf(card, field);
  const [value, type] = useTyping(key, field.value, 'card',
    (value, was) => ({action: 'set', ...placeOf(card), field: field.name, value, was, group: group() ?? key}), {onRefused});
  const locked = card.locked || field.locked;
  return {
    value, onInput: type, label: labelOf(field), disabled: !!locked,
    problems: (field.problems ?? []).map(inPlainWords),
    ...locked && !card.locked && {hint: whyLocked(locked, card.file)},
  };
}

/** @param {string} text */
const itemsOf = text => (text ? text.split('\n') : []);

/** @param {{card: Card}} props */
export function Fields({card}) {
  const photo = card.fields.find(field => field.type === 'image' && !field.list);
  const focus = photo && card.fields.find(field => field.type === 'focus');
  // The order is the first that was seen, since a field that gets its first value moves among the others.
  const [order] = useState(() => {
    const rank = (/** @type {Field} */ field) => (['name', 'title'].includes(field.role) ? 0 : field === photo ? 1 : 2);
    const named = card.fields.some(field => rank(field) === 0);
    return (named ? card.fields.toSorted((a, b) => rank(a) - rank(b)) : card.fields).map(field => field.name);
  });
  const place = (/** @type {Field} */ field) => (order.indexOf(field.name) + 1 || order.length + 1);
  if (card.fields.length === 0) return html`<p class="muted">${t('noFields')}</p>`;
  return card.fields.filter(field => field !== focus && (field.value || !card.locked || card.locked === 'syntax')).sort((a, b) => place(a) - place(b)).map(field => (field === photo && focus
    ? html`<${FocusedPhoto} key=${field.name} ...${{card, field, focus}} />`
    : html`<${CardField} key=${field.name} ...${{card, field}} />`));
}

/** @param {{card: Card, field: Field}} props */
export function CardField({card, field}) {
  const input = useField(card, field);
  // A type that comes from the values may change with them, but the input must not while it is typed in.
  const [{type, list, long}] = useState(field);
  const own = card.icons;
  const draw = () => {
    if (list && type !== 'focus') {
      return html`<${ListInput} ...${input} options=${field.options ?? (type === 'card' ? [] : undefined)} value=${itemsOf(input.value)}
        onInput=${(/** @type {string[]} */ items) => input.onInput(items.join('\n'))} />`;
    }
    if (field.options || type === 'card') return html`<${ChoiceInput} ...${input} options=${field.options ?? []} blank="–" />`;
    switch (type) {
      case 'number': return html`<${NumberInput} ...${input} least=${field.name === 'copies' ? 0 : undefined} />`;
      case 'yes-no': return html`<${YesNoInput} ...${input} />`;
      case 'color': return html`<${ColorInput} ...${input} colors=${card.colors} />`;
      case 'symbols': return html`<${SymbolsInput} ...${input} own=${own} />`;
      case 'image': return html`<${PhotoInput} ...${input} folder=${card.folder} group=${keyOf(card, field)} />`;
      case 'icon': return html`<${IconInput} own=${own} suggest=${card.label}
        hint=${input.value && card.fields.some(other => other.type === 'image' && other.value) && t('photoWins')} ...${input} />`;
      case 'text': return html`<${MarkupInput} ...${input} own=${own} long=${long} inserts=${card.inserts}
        onFocus=${(/** @type {{target: HTMLTextAreaElement}} */ {target}) => target.value === standIn && setTimeout(() => target.value === standIn && target.select())} />`;
      default: return html`<${TextField} ...${input} />`;
    }
  };
  return html`<div data-field=${field.name}>${draw()}</div>`;
}

/** A photo and its focus are two fields, but one input. @param {{card: Card, field: Field, focus: Field}} props */
function FocusedPhoto({card, field, focus}) {
  const group = keyOf(card, field);
  const [clearing] = useState({now: false});
  const photo = useField(card, field);
  const point = useField(card, focus, () => (clearing.now ? group : undefined));
  /** @param {string} path */
  const onInput = path => {
    photo.onInput(path);
    clearing.now = true;
    if (point.value) point.onInput(''); // it was a point of the last photo
  };
  /** @param {string[]} shares */
  const onFocus = shares => {
    clearing.now = false;
    point.onInput(shares.join(focus.list ? '\n' : ', '));
  };
  return html`
    <div data-field=${field.name}>
      <${PhotoInput} ...${{...photo, onInput, onFocus, group}} folder=${card.folder} focus=${itemsOf(point.value)} problems=${[...photo.problems, ...point.problems]} />
    </div>`;
}
