// The entry that is being translated.

import {Button, Notice, TextField} from '../../shared/controls.js';
import {html, useLayoutEffect, useRef, useState} from '../../vendor/preact.js';
import {formsOf, saveForms} from './drafts.js';
import {ownName, written} from './languages.js';
import {Changes, Marked} from './texts.js';
import {t} from './words.js';

/** @typedef {import('./translate.js').Entry} Entry */

export const creditKey = 'translator-credits';

/** @type {Record<string, 'tooLong' | 'noLetter'>} */
const plainWords = {'text-overflow': 'tooLong', 'missing-character': 'noLetter'};

/** A placeholder's spelling up to where the form of a name may follow. @param {string} placeholder */
const formStart = placeholder => `$(${placeholder.replace(/^\$\(?|\)$/g, '')}|`;

/** @param {string} text @param {string} placeholder which for a style is "<style>…</style>" */
const holds = (text, placeholder) => text.includes(placeholder.split('…')[0]) || text.includes(formStart(placeholder));

/**
 * @param {{entry: Entry, tag: string, names: import('./texts.js').Names, focused: boolean, onMove: (by: number) => void}} props
 */
export function OpenEntry({entry, tag, names, focused, onMove}) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [, redraw] = useState({});
  const active = useRef(0); // the form that last had the focus
  const previous = useRef(entry.previous); // stays in view while the translation is revised
  previous.current ??= entry.previous;
  const forms = formsOf(tag, entry, true);
  const fields = () => [...box.current?.querySelectorAll('textarea') ?? []];

  useLayoutEffect(() => {
    if (!focused) return;
    const [field] = fields();
    field.focus({preventScroll: true});
    field.setSelectionRange(field.value.length, field.value.length);
    box.current?.scrollIntoView({block: 'nearest'});
  }, [focused]);

  /** @param {number} form @param {string} text */
  const type = (form, text) => {
    saveForms(tag, entry, formsOf(tag, entry, true).with(form, text));
    redraw({});
  };
  /** Puts text at the caret, or in the place of `old`, and selects the part between start and end. */
  const insert = (start = '', middle = '', end = '', old = '') => {
    const field = fields()[active.current];
    const at = old ? field.value.indexOf(old) : -1;
    if (at >= 0) field.setSelectionRange(at, at + old.length);
    const caret = field.selectionStart + start.length;
    field.setRangeText(start + middle + end);
    field.focus();
    field.setSelectionRange(caret, caret + middle.length);
    type(active.current, field.value);
  };
  /** @param {KeyboardEvent} event @param {number} form */
  const onKey = (event, form) => {
    // Safari ends a composition before its Enter arrives, and tells it only by this code.
    if (event.isComposing || event.keyCode === 229) return;
    const by = event.altKey ? {ArrowUp: -1, ArrowDown: 1}[event.key] : event.key === 'Enter' && !event.shiftKey && 1;
    if (!by) return;
    event.preventDefault();
    const next = fields()[form + by];
    if (next) next.focus();
    else onMove(by);
  };

  /** @param {string} text */
  const lacking = text => (entry.keep ?? []).filter(placeholder => !holds(text, placeholder));
  /** @param {string} placeholder */
  const nameOf = placeholder => names(placeholder)?.forms[0] || names(placeholder)?.source;
  const oneOfEachKind = (entry.problems ?? []).filter(({code}, i, all) => all.findIndex(other => other.code === code) === i);
  const problems = oneOfEachKind.map(({severity, code, message, hint}) => {
    if (code === 'placeholder-mismatch' && forms.some(text => lacking(text).length > 0)) {
      return {severity, message: t('lacks', {parts: [...new Set(forms.flatMap(lacking))].map(lost => nameOf(lost) ?? lost).join(', ')})};
    }
    return code in plainWords ? {severity, message: t(plainWords[code]), hint: `(${message})`} : {severity, message, hint};
  });

  /** @param {string} placeholder */
  const chip = placeholder => {
    const name = nameOf(placeholder);
    const [start, end] = placeholder.split('…');
    return html`
      <span class="translate-chip ${holds(forms[active.current], placeholder) ? 'held' : ''}">
        <button type="button" title=${placeholder} onClick=${() => insert(start, '', end)}><bdi>${name ?? placeholder}</bdi></button>
        ${name && html`
          <button type="button" aria-label="${t('otherForm')}: ${name}" title=${t('otherFormAdvice')}
            onClick=${() => insert(formStart(placeholder), name, ')', placeholder)}>${t('otherForm')}</button>`}
      </span>`;
  };

  const isCredit = entry.key === creditKey;
  return html`
    <div class="translate-open" ref=${box}>
      ${isCredit ? html`<p>${t('creditAdvice')}</p>` : html`
        <p class="translate-source" dir="auto">
          <${Marked} text=${entry.source} keep=${entry.keep} name=${(/** @type {string} */ placeholder) => names(placeholder)?.source} />
        </p>`}
      ${(entry.stale || previous.current) && html`
        <${Notice} kind=${entry.stale ? 'warning' : 'info'} icon="clock" action=${entry.stale && html`
          <${Button} size="small" icon="check" onClick=${() => { type(0, forms[0]); onMove(1); }}>${t('confirm')}<//>`}>
          <b>${t(previous.current ? 'changed' : 'doubted')}</b>
          ${previous.current && html`<p class="translate-changes" dir="auto"><${Changes} before=${previous.current} after=${entry.source} /></p>`}
        <//>`}
      ${forms.map((text, form) => html`
        <${TextField} key=${form} multiline rows="1" ...${written(tag)} value=${text} hideLabel=${forms.length === 1}
          label=${forms.length > 1 ? t('forCounts', {counts: entry.counts?.[form] || '1.5'}) : t(isCredit ? 'credit' : 'translation')}
          placeholder=${forms.length === 1 && !isCredit ? ownName(tag) : undefined} problems=${form === forms.length - 1 ? problems : []}
          onInput=${(/** @type {string} */ typed) => type(form, typed)} onFocus=${() => redraw({form: active.current = form})}
          onKeyDown=${(/** @type {KeyboardEvent} */ event) => onKey(event, form)} />`)}
      ${entry.keep && html`<div class="row"><span class="hint">${t('keep')}</span>${entry.keep.map(chip)}</div>`}
      ${entry.comments && html`<p class="hint translate-comments" dir="auto">${entry.comments.join('\n')}</p>`}
      <footer>
        <span class="hint">${t('keys')}${entry.source.includes('*') && ` ${t('stars')}`}</span>
        <${Button} size="small" kind="primary" icon="arrow-down" onClick=${() => onMove(1)}>${t('next')}<//>
      </footer>
    </div>`;
}
