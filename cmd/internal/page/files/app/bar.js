// The bar along the top: the way home, the game's screens, saving, undo and the page's own switches.

import {Button, Icon} from '../shared/controls.js';
import {Preferences} from '../shared/preferences.js';
import {useStore} from '../shared/store.js';
import {html, useEffect} from '../vendor/preact.js';
import {Quit} from './quit.js';
import {href, screens} from './router.js';
import {redo, status, undo} from './saving.js';
import {makingMine, troubleHidden} from './trouble.js';
import {t} from './words.js';

/** @typedef {import('./main.js').Game} Game */

const icons = {cards: 'layers', design: 'palette', rules: 'book-open', translate: 'languages', print: 'printer', source: 'code'};

/** @param {{game?: Game, screen: string}} props */
export function Bar({game, screen}) {
  return html`
    <header class="bar ${screen === 'home' ? 'at-home' : ''}">
      <${Button} class="skip" onClick=${() => document.querySelector('main')?.focus()}>${t('skip')}<//>
      <div class="bar-place">
        <a class="bar-home" href="#/" title=${t('allGames')}>
          <img src="page/shared/logo.svg" alt="" width="30" height="30" />
          <span>${game ? t('allGames') : 'pnpress'}</span>
        </a>
        ${game && html`<${Icon} name="chevron-right" /><h1 dir="auto" title=${game.title}>${game.title}</h1>`}
      </div>
      ${game && html`
        <nav aria-label=${t('screens')}>
          ${screens.map(name => html`
            <a href=${href(game.id, name)} aria-current=${name === screen ? 'page' : undefined}><${Icon} name=${icons[name]} />${t(name)}</a>`)}
        </nav>`}
      <div class="bar-tools">
        ${game && (game.bundled
          ? html`<${Button} size="small" icon="pencil" onClick=${() => makingMine.set(true)}>${t('makeMine')}<//>`
          : html`<${Status} /><${History} game=${game} />`)}
        <${Preferences} />
        <${Quit} named=${!game} />
      </div>
    </header>`;
}

function Status() {
  const {state} = useStore(status);
  return html`
    <span class="bar-status" data-saving=${state}>
      ${state === 'trouble'
        ? html`<${Button} kind="danger" size="small" icon="circle-alert" onClick=${() => troubleHidden.set(false)}>${t('notSaved')}<//>`
        : state !== 'idle' && html`<${Icon} name=${state === 'saved' ? 'check' : 'loader-circle'} />${t(state)}`}
    </span>`;
}

/** @param {{game: Game}} props */
function History({game}) {
  useEffect(() => {
    addEventListener('keydown', onHistoryKey);
    return () => removeEventListener('keydown', onHistoryKey);
  }, []);
  return html`
    <${Button} kind="quiet" icon="undo-2" label=${t('undo')} aria-keyshortcuts="Control+Z Meta+Z" aria-disabled=${!game.canUndo} onClick=${undo} />
    <${Button} kind="quiet" icon="redo-2" label=${t('redo')} aria-keyshortcuts="Control+Y Meta+Shift+Z" aria-disabled=${!game.canRedo} onClick=${redo} />`;
}

/** The keys undo the game's last change, but where typing is not saved: in a dialog or a search. @param {KeyboardEvent} event */
function onHistoryKey(event) {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented || (key !== 'z' && (key !== 'y' || event.metaKey))) return;
  if (document.querySelector('dialog[open], input[type=search]:focus')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) redo();
  else undo();
}
