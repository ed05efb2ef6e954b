// The preview: a page that shows one deck, follows its files, and changes nothing.

import {Button, Empty, Icon, Loading, Tabs} from '../shared/controls.js';
import {Gallery} from '../shared/gallery.js';
import {language} from '../shared/language.js';
import {Preferences} from '../shared/preferences.js';
import {joinProblems, verdict} from '../shared/problems.js';
import {useStore} from '../shared/store.js';
import {cardGroups, pageGroups} from '../shared/tiles.js';
import {html, render, useEffect, useLayoutEffect, useMemo, useState} from '../vendor/preact.js';
import {Downloads} from './downloads.js';
import {stopped, useDeck} from './following.js';
import {choose, notePlace, parts, places, settings, zoomBy} from './settings.js';
import {Contents, Tools} from './tools.js';
import {Broken, ProblemsPanel, useUnseenErrors} from './trouble.js';
import {t} from './words.js';

const icons = {cards: 'layers', sheets: 'layout-grid', rules: 'book-open'};
const none = joinProblems();

/** @param {string} selector */
const focus = selector => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus({preventScroll: true});

/** @param {Record<string, () => void>} actions by key */
function useShortcuts(actions) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const press = event => {
      const action = actions[event.key.toLowerCase()];
      // In a list of languages, typing picks one.
      if (!action || event.ctrlKey || event.metaKey || event.altKey || /** @type {Element} */ (event.target).closest('select, dialog')) return;
      event.preventDefault();
      action();
    };
    document.addEventListener('keydown', press);
    return () => document.removeEventListener('keydown', press);
  });
}

function Preview() {
  const tongue = useStore(language);
  const gone = useStore(stopped);
  const {part, languages, zoom, backs, trim, safe} = useStore(settings);
  const {view, latest, printed} = useDeck(part, languages);
  const broken = Boolean(latest?.broken);
  const groups = useMemo(() => (!view ? [] : part === 'cards' ? cardGroups(view, {backs}) : pageGroups(view, part)), [view, backs, tongue]);
  const problems = useMemo(() => joinProblems(latest?.problems, broken ? null : printed?.printing), [latest, printed]);

  const [printing, setPrinting] = useState(false);
  const [listing, setListing] = useState(/** @type {false | 'asked' | 'unasked'} */ (false));
  const listable = !broken && problems.notes.length > 0;
  useUnseenErrors(broken ? none : problems, groups, () => setListing(listing || 'unasked'));
  useLayoutEffect(() => {
    if (!listable) setListing(false);
    else if (listing === 'asked') focus('#problems');
  }, [listing, listable]);
  const closeList = () => {
    if (document.activeElement?.closest('#problems')) focus('#status');
    setListing(false);
  };
  const toggleList = () => (broken ? focus('#broken') : listing ? closeList() : setListing('asked'));

  /** @param {'backs' | 'trim' | 'safe'} name */
  const toggle = name => () => part === 'cards' && choose({[name]: !settings.value[name]});
  useShortcuts({
    ...Object.fromEntries(parts.map((part, i) => [i + 1, () => choose({part})])),
    '+': () => zoomBy(1), '=': () => zoomBy(1), '-': () => zoomBy(-1),
    b: toggle('backs'), t: toggle('trim'), s: toggle('safe'), p: toggleList, escape: closeList,
  });

  const title = latest?.editions[0]?.title;
  useEffect(() => void (document.title = [title, t('preview')].filter(Boolean).join(' · ')), [title, tongue]);
  const status = gone ? {kind: 'error', icon: 'power', text: t('stopped')} : latest && verdict(problems);
  const onCards = part === 'cards';

  let content = html`<${Loading} />`;
  if (groups.length > 0) {
    content = html`
      <${Gallery} key=${part} base="" groups=${groups} notes zoom=${zoom[part] / 100} trim=${onCards && trim} safe=${onCards && safe}
        start=${places[part]} onPlace=${(/** @type {string} */ key) => notePlace(part, key)} />`;
  } else if (view) {
    content = html`${!broken && html`<${Empty} icon=${icons[part]} title=${t(`no-${part}`)}>${part === 'rules' && html`<p>${t('rulesAdvice')}</p>`}<//>`}`;
  }
  return html`
    <header>
      <${Button} class="skip" onClick=${() => focus('main')}>${t('skip')}<//>
      <div class="title"><img src="page/shared/logo.svg" alt="" width="28" height="28" /><h1 dir="auto">${title || t('preview')}</h1></div>
      <${Tabs} label=${t('view')} value=${part} options=${parts.map(value => ({value, label: t(value), icon: icons[value]}))}
        onChange=${(/** @type {typeof part} */ next) => choose({part: next})} />
      <div class="actions">
        ${status && html`
          <button id="status" type="button" class="badge ${status.kind}" aria-expanded=${Boolean(listing)} aria-keyshortcuts="P"
            title=${gone ? t('stoppedAdvice') : t('key', {key: 'P'})} onClick=${toggleList}>
            <${Icon} name=${status.icon} /><span role="status">${status.text}</span>
          </button>`}
        <${Button} kind="primary" icon="printer" disabled=${gone || !latest} onClick=${() => setPrinting(true)}>${t('print')}<//>
        <${Preferences} />
      </div>
    </header>
    <${Tools} view=${latest} />
    <${Contents} groups=${groups} />
    <div class="stage">
      <main key=${part} class=${broken ? 'faded' : undefined} tabindex="0">${content}</main>
      ${broken && html`<${Broken} problems=${problems} kept=${groups.length > 0} />`}
      ${listing && listable && html`<${ProblemsPanel} problems=${problems} groups=${groups} onClose=${closeList} />`}
    </div>
    ${printing && !gone && html`<${Downloads} latest=${latest} printed=${printed} onClose=${() => setPrinting(false)} />`}`;
}

render(html`<${Preview} />`, document.body);
