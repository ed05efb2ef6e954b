// The texts of one language, beside the card or page that shows the open one.

import {Button, Empty, Icon, Loading, Notice, Tabs, TextField} from '../../shared/controls.js';
import {Picture} from '../../shared/picture.js';
import {useStore} from '../../shared/store.js';
import {html, useEffect, useMemo, useState} from '../../vendor/preact.js';
import {useLoad} from '../api.js';
import {choose} from '../print/choices.js';
import {go, href} from '../router.js';
import {resets} from '../saving.js';
import {forgetSaved, formsOf, idOf} from './drafts.js';
import {creditKey, OpenEntry} from './entry.js';
import {folded, ownName, written} from './languages.js';
import {Progress} from './progress.js';
import {Spreadsheet} from './spreadsheet.js';
import {Marked, namesIn} from './texts.js';
import {t} from './words.js';

/** @typedef {import('./translate.js').Entry} Entry */
/** @typedef {import('./translate.js').Translation} Translation */

/** How many rows are drawn past the open one, until more are asked for. */
const batch = 300;

/** The open entry of each language. It outlasts the screen, as when a bundled game becomes the user's. @type {Map<string, string>} */
const lastOpen = new Map();

/** @param {Entry} entry */
const isBlank = entry => entry.forms.some(form => !form.trim());

/** @type {Record<'all' | 'missing' | 'stale' | 'faulty', (entry: Entry) => boolean>} */
const filters = {
  all: () => true,
  missing: entry => !entry.optional && isBlank(entry),
  stale: entry => !!entry.stale,
  faulty: entry => !!entry.problems?.some(({severity}) => severity !== 'notice'),
};

/** @param {Entry} entry */
function headingOf({key, set, group, optional, picture}) {
  if (key === creditKey) return t('credit');
  if (optional) return t(key.startsWith('words/') ? 'ownWords' : 'spare');
  if (set) return group;
  if (key === 'title' || picture?.page === 1) return t('cover');
  return group && !group.includes('$') ? `${t('rules')} · ${group}` : t('rules');
}

/** @param {Entry} entry @returns {['circle-alert' | 'clock' | 'check' | '', 'faulty' | 'stale' | 'done' | 'missing']} */
function stateOf(entry) {
  if (filters.faulty(entry)) return ['circle-alert', 'faulty'];
  if (entry.stale) return ['clock', 'stale'];
  return isBlank(entry) ? ['', 'missing'] : ['check', 'done'];
}

/** @param {{entry: Entry, tag: string, names: import('./texts.js').Names, onOpen: () => void}} props */
function Row({entry, tag, names, onOpen}) {
  const [icon, state] = stateOf(entry);
  const text = formsOf(tag, entry, false).filter(Boolean).join(' / ').replaceAll('**', '');
  return html`
    <button type="button" class="translate-row ${state}" onClick=${onOpen}>
      <span dir="auto">
        ${entry.key === creditKey ? t('creditRow') : html`
          <${Marked} text=${entry.source.replaceAll('**', '')} keep=${entry.keep} name=${(/** @type {string} */ kept) => names(kept)?.source} />`}
      </span>
      <span ...${written(tag)}>
        <${Marked} text=${text} keep=${entry.keep} name=${(/** @type {string} */ kept) => names(kept)?.forms[0] || names(kept)?.source} />
      </span>
      <span class="translate-state">${icon && html`<${Icon} name=${icon} />`}<span class="unseen">${t(state)}</span></span>
    </button>`;
}

/** @param {{id: string, entry?: Entry, translation: Translation}} props */
function Stage({id, entry, translation}) {
  const picture = entry?.picture;
  // A text that shares a box with this one may be the one that is blamed.
  const others = [...translation.problems, ...translation.entries.flatMap(other => (other !== entry && other.problems) || [])]
    .filter(({card, severity}) => severity === 'error' && (!card || card === picture?.card)).slice(0, 3);
  return html`
    <aside class="translate-stage" aria-label=${t('asPrinted')}>
      ${picture ? html`
        <figure style=${{'--shape': picture.width / picture.height, '--largest': `${picture.width * 6}px`}}>
          <div><${Picture} ...${picture} base="games/${id}/" label=${picture.name ?? t('page', {number: picture.page ?? 0})} /></div>
          <figcaption class="hint"><bdi>${picture.name ?? t('page', {number: picture.page ?? 0})}</bdi></figcaption>
        </figure>` : entry && html`<p class="translate-unshown muted"><${Icon} name="book-open" />${t('unshown')}</p>`}
      ${others.map(({message}) => html`<${Notice} kind="warning">${message}<//>`)}
    </aside>`;
}

/** @param {{game: import('../main.js').Game, tag: string}} props */
export function Desk({game, tag}) {
  /** @type {{data?: Translation, error?: import('../api.js').Fault}} */
  const {data: translation, error} = useLoad(`games/${game.id}/translations/${encodeURIComponent(tag)}`);
  const [filter, setFilter] = useState(/** @type {keyof filters} */ ('all'));
  const [words, setWords] = useState('');
  // `focused` is unset while the user is busy with the filters, and `ended` set once they have gone past the last entry.
  const [place, setPlace] = useState({id: lastOpen.get(tag), focused: true, ended: false});
  const [more, setMore] = useState(0);
  const [exchanging, setExchanging] = useState(false);
  // An entry that has once passed the filter stays, so that it does not vanish while it is being mended.
  const listed = useMemo(() => new Set(), [filter, words]);
  const names = useMemo(() => namesIn(translation?.entries ?? []), [translation]);
  useStore(resets);
  useEffect(() => forgetSaved, []);
  useEffect(() => void (error?.reason === 'no-language' && go(href(game.id, 'translate'), {replace: true})), [error]);

  if (!translation && !error) return html`<${Loading} />`;
  if (!translation?.entries.length) {
    return html`
      <${Empty} icon="triangle-alert" title=${t('mendFirst')}>
        <p>${error?.message ?? translation?.problems[0]?.message}</p>
        <${Button} href=${href(game.id, 'source')}>${t('seeFiles')}<//>
      <//>`;
  }

  const {entries} = translation;
  const wanted = folded(words.trim());
  for (const entry of entries) {
    if (filters[filter](entry) && (!wanted || folded([entry.source, ...entry.forms].join('\n')).includes(wanted))) listed.add(idOf(entry));
  }
  const shown = entries.filter(entry => listed.has(idOf(entry)));
  const at = Math.max(shown.findIndex(entry => idOf(entry) === place.id), 0);
  /** @param {number} index */
  const open = index => {
    const id = idOf(shown[index] ?? shown[at]);
    lastOpen.set(tag, id);
    setPlace({id, focused: true, ended: index >= shown.length});
  };
  /** @template T @param {(value: T) => void} set */
  const narrow = set => (/** @type {T} */ value) => {
    set(value);
    setPlace({id: undefined, focused: false, ended: false});
  };
  const options = /** @type {const} */ (['all', 'missing', 'stale', 'faulty']).map(value => ({
    value, label: value === 'all' ? t(value) : `${t(value)} ${entries.filter(filters[value]).length}`,
  }));
  const finished = translation.missing + translation.stale === 0 && !entries.some(filters.faulty);
  const drawn = shown.slice(0, at + batch + more);
  const print = html`
    <${Button} kind="primary" icon="printer" href=${href(game.id, 'print')} onClick=${() => choose(game.id, {lang: tag})}>${t('print')}<//>`;

  return html`
    <div class="translate-desk">
      <header>
        <div class="translate-title">
          <${Button} kind="quiet" icon="arrow-left" label=${t('languages')} href=${href(game.id, 'translate')} />
          <h2><bdi ...${written(tag)}>${ownName(tag)}</bdi></h2>
          <${Progress} language=${translation} />
          <${Button} size="small" icon="file-spreadsheet" onClick=${() => setExchanging(true)}>${t('spreadsheet')}<//>
        </div>
        <div class="translate-filters">
          <${Tabs} label=${t('show')} value=${filter} options=${options} onChange=${narrow(setFilter)} />
          <${TextField} type="search" label=${t('findText')} hideLabel placeholder=${t('findText')} value=${words} onInput=${narrow(setWords)} />
        </div>
      </header>
      <div class="translate-list">
        ${drawn.map((entry, i) => [
          (i === 0 || headingOf(entry) !== headingOf(drawn[i - 1])) && html`<h3 key="over ${idOf(entry)}">${headingOf(entry)}</h3>`,
          i === at
            ? html`<${OpenEntry} key="open ${idOf(entry)}" ...${{entry, tag, names}} focused=${place.focused} onMove=${(/** @type {number} */ by) => open(at + by)} />`
            : html`<${Row} key=${idOf(entry)} ...${{entry, tag, names}} onOpen=${() => open(i)} />`,
        ]).flat()}
        ${drawn.length < shown.length && html`<${Button} onClick=${() => setMore(more + batch)}>${t('more')}<//>`}
        <div role="status">
          ${place.ended && html`<${Notice} kind=${finished ? 'good' : 'info'} action=${finished && print}>${t(finished ? 'finished' : 'ended')}<//>`}
          ${shown.length === 0 && html`<${Empty} icon=${words ? 'search' : 'circle-check'} title=${t(words ? 'noText' : 'noneLeft')}>${!words && finished && print}<//>`}
        </div>
      </div>
      <${Stage} id=${game.id} entry=${shown[at] ?? entries.find(entry => entry.picture?.card)} translation=${translation} />
      ${exchanging && html`<${Spreadsheet} id=${game.id} tag=${tag} onClose=${() => setExchanging(false)} />`}
    </div>`;
}
