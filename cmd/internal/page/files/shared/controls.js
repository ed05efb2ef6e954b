// The controls that every screen is made of. Their handlers get the value, not the event.

import {icons} from '../vendor/icons.js';
import {h, html, useId} from '../vendor/preact.js';
import {t} from './words.js';

/** @typedef {import('preact').ComponentChildren} Children */
/** @typedef {Record<string, any>} Rest attributes that are passed on to the element */
/** @typedef {{severity?: string, message: string, hint?: string}} Problem */
/** @typedef {{label: string, hint?: Children, problems?: Problem[], hideLabel?: boolean}} Labelled */

/**
 * A Lucide icon. For one that is not in libraries/icons.txt, add it there and run "npm run vendor".
 * @param {{name: string}} props
 */
export function Icon({name}) {
  if (!icons[name]) console.error(`libraries/icons.txt lacks ${name}`);
  return html`<svg class="icon" key=${name} data-icon=${name} viewBox="0 0 24 24" aria-hidden="true">${icons[name]?.map(shape => h(...shape))}</svg>`;
}

/**
 * A button, or with `href` a link that looks like one. One that shows only an icon needs a `label`.
 * @param {{kind?: 'primary' | 'quiet' | 'danger', size?: 'small' | 'large', icon?: string, label?: string, busy?: boolean,
 *   children?: Children} & Rest} props
 */
export function Button({kind, size, icon, label, busy, children, class: more, ...rest}) {
  const tag = rest.href ? 'a' : 'button';
  const classes = ['button', kind, size, !children && 'icon-only', more].filter(Boolean).join(' ');
  return html`
    <${tag} type=${rest.href ? undefined : 'button'} class=${classes} aria-label=${label} title=${label} ...${rest}
      ...${busy && {'aria-busy': true, onClick: undefined, type: 'button'}}>
      ${(busy || icon) && html`<${Icon} name=${busy ? 'loader-circle' : icon} />`}${children}
    <//>`;
}

/**
 * A label, a hint and problems round any control. `children` is a function that gets the control's attributes.
 * @param {Labelled & {children: (attributes: Rest) => Children}} props
 */
export function Field({label, hint, problems = [], hideLabel, children}) {
  const id = useId();
  const invalid = problems.some(({severity = 'error'}) => severity === 'error');
  return html`
    <div class="field">
      <label for=${id} class=${hideLabel ? 'unseen' : undefined}>${label}</label>
      ${children({id, 'aria-describedby': `${id}-notes`, 'aria-invalid': invalid || undefined})}
      <div id="${id}-notes" class="field-notes" aria-live="polite">
        ${problems.map(({severity = 'error', message, hint}) => html`
          <p class="field-problem ${severity}">
            <${Icon} name=${severity === 'error' ? 'circle-alert' : 'triangle-alert'} />
            <span>${message}${hint && html` <span class="muted">${hint}</span>`}</span>
          </p>`)}
        ${hint && html`<p class="hint">${hint}</p>`}
      </div>
    </div>`;
}

/** @param {Labelled & {value: string, onInput: (text: string) => void, multiline?: boolean} & Rest} props */
export function TextField({label, hint, problems, hideLabel, onInput, multiline, ...rest}) {
  return html`
    <${Field} ...${{label, hint, problems, hideLabel}}>${(/** @type {Rest} */ attributes) => html`
      <${multiline ? 'textarea' : 'input'} dir="auto" autocomplete="off" ...${attributes} ...${rest}
        onInput=${(/** @type {{target: HTMLInputElement}} */ {target}) => onInput(target.value)} />`}
    <//>`;
}

/** @param {Labelled & {value: string, options: {value: string, label: string}[], onChange: (value: string) => void} & Rest} props */
export function Select({label, hint, problems, hideLabel, options, onChange, ...rest}) {
  return html`
    <${Field} ...${{label, hint, problems, hideLabel}}>${(/** @type {Rest} */ attributes) => html`
      <select ...${attributes} ...${rest} onChange=${(/** @type {{target: HTMLSelectElement}} */ {target}) => onChange(target.value)}>
        ${options.map(({value, label}) => html`<option key=${value} value=${value}>${label}</option>`)}
      </select>`}
    <//>`;
}

/** @param {{label: string, hint?: string, checked: boolean, onChange: (checked: boolean) => void} & Rest} props */
export function Checkbox({label, hint, onChange, ...rest}) {
  return html`
    <label class="checkbox">
      <input type="checkbox" ...${rest} onChange=${(/** @type {{target: HTMLInputElement}} */ {target}) => onChange(target.checked)} />
      <span>${label}${hint && html`<span class="hint">${hint}</span>`}</span>
    </label>`;
}

/** @typedef {{value: string, label: string, hint?: string, icon?: string, picture?: Children, disabled?: boolean}} Choice */
/** @typedef {{label: string, hideLabel?: boolean, value: string, options: Choice[], onChange: (value: string) => void}} Choosing */

/** @param {Choosing & {look: string}} props */
function Radios({look, label, hideLabel, value, options, onChange}) {
  const name = useId();
  return html`
    <fieldset class=${look}>
      <legend class=${hideLabel ? 'unseen' : undefined}>${label}</legend>
      <div>
        ${options.map(option => html`
          <label key=${option.value}>
            <input type="radio" name=${name} value=${option.value} checked=${option.value === value} disabled=${option.disabled}
              onChange=${() => onChange(option.value)} />
            ${option.picture && html`<span class="choice-picture">${option.picture}</span>`}
            ${option.icon && html`<${Icon} name=${option.icon} />`}
            <span class="choice-label">${option.label}</span>
            ${option.hint && html`<span class="hint">${option.hint}</span>`}
          </label>`)}
      </div>
    </fieldset>`;
}

/** Tiles, of which one is chosen. @param {Choosing} props */
export const Choices = props => html`<${Radios} look="choices" ...${props} />`;

/** A strip of a few short choices, such as the parts of a screen. @param {Choosing} props */
export const Tabs = props => html`<${Radios} look="tabs" hideLabel ...${props} />`;

const noticeIcons = {info: 'info', good: 'circle-check', warning: 'triangle-alert', error: 'circle-alert'};

/** A message in a tinted box. @param {{kind?: keyof noticeIcons, icon?: string, action?: Children, children: Children}} props */
export function Notice({kind = 'info', icon = noticeIcons[kind], action, children}) {
  return html`
    <div class="notice ${kind}" role=${kind === 'error' ? 'alert' : undefined}>
      <${Icon} name=${icon} /><div>${children}</div>${action}
    </div>`;
}

/** What stands where there is nothing yet. @param {{icon?: string, title: string, children?: Children}} props */
export function Empty({icon = 'sparkles', title, children}) {
  return html`<div class="empty"><span class="emblem"><${Icon} name=${icon} /></span><h2>${title}</h2>${children}</div>`;
}

export function Loading() {
  return html`<p class="loading" role="status"><${Icon} name="loader-circle" />${t('loading')}</p>`;
}
