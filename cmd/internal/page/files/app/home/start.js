// The dialogs that start a game from a design, or from a bundled game.

import {Button, Choices, Notice, Select, TextField} from '../../shared/controls.js';
import {Dialog} from '../../shared/dialogs.js';
import {language, languageName} from '../../shared/language.js';
import {t as shared} from '../../shared/words.js';
import {html, useState} from '../../vendor/preact.js';
import {post} from '../api.js';
import {go, href} from '../router.js';
import {DesignFan, Fan} from './hand.js';
import {named, t} from './words.js';

/**
 * A dialog whose request makes a game, which is then opened.
 * @param {{title: string, action?: string, wide?: boolean, ready?: boolean, make: () => Promise<{id: string}>,
 *   onMade?: (id: string) => void, onClose: () => void, children: import('preact').ComponentChildren}} props
 */
export function Starting({title, action = t('create'), wide, ready = true, make, onMade = id => go(href(id)), onClose, children}) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState('');
  const submit = () => {
    if (busy || !ready) return;
    setBusy(true);
    make().then(({id}) => onMade(id), ({message}) => {
      setError(message);
      setBusy(false);
    });
  };
  return html`
    <${Dialog} title=${title} wide=${wide} onClose=${onClose} onSubmit=${submit} actions=${html`
      <${Button} onClick=${onClose}>${shared('cancel')}<//>
      <${Button} kind="primary" type="submit" busy=${busy} disabled=${!ready}>${action}<//>`}>
      ${error && html`<${Notice} kind="error"><b>${t('notMade')}</b> ${error}<//>`}
      ${children}
    <//>`;
}

/** The group takes the focus, since a ring round its first design would look like a second choice.
 * @param {{designs: string[], value: string, onChange: (design: string) => void}} props */
export function DesignChoices({designs, value, onChange}) {
  const options = designs.map(design => ({value: design, label: named(design), picture: html`<${DesignFan} design=${design} most=${2} />`}));
  return html`<div class="home-designs" tabindex="-1" autofocus><${Choices} label=${t('design')} value=${value} options=${options} onChange=${onChange} /></div>`;
}

/** @param {{first: string, designs: string[], onClose: () => void}} props */
export function NewGame({first, designs, onClose}) {
  const [design, setDesign] = useState(first);
  const [title, setTitle] = useState('');
  return html`
    <${Starting} wide title=${t('newGame')} onClose=${onClose} make=${() => post('new', {design, title: title.trim() || t('untitled')})}>
      <div class="home-trial">
        <${DesignFan} design=${design} />
        <div class="stack">
          <${TextField} label=${t('title')} placeholder=${t('untitled')} autofocus value=${title} onInput=${setTitle} />
          <p><b>${named(design)}</b><br />${named(`${design}About`, '')}</p>
          <p class="muted">${t('samples')}</p>
        </div>
      </div>
      <${DesignChoices} designs=${designs} value=${design} onChange=${setDesign} />
    <//>`;
}

/**
 * Asks the name and the language of one's own version of a game. The language starts as the page's, if the game has it.
 * `interrupted` is set if the user was typing, since keys that were meant for a card must not name the game.
 * @param {{id: string, hand?: import('./hand.js').Hand, languages?: string[], interrupted?: boolean,
 *   onMade?: (id: string) => void, onClose: () => void}} props
 */
export function MakeMine({id, hand, languages = hand?.languages ?? [], interrupted = false, onMade, onClose}) {
  const [title, setTitle] = useState('');
  const [chosen, setChosen] = useState(language.value);
  const written = languages.includes(chosen) ? chosen : languages[0] ?? '';
  return html`
    <${Starting} title=${t('makeMineTitle')} action=${t('makeMine')} onMade=${onMade} onClose=${onClose}
      make=${() => post(`games/${id}/mine`, {title, language: written})}>
      <${Fan} hand=${hand} />
      <p tabindex="-1" autofocus=${interrupted}>${t('makeMineMore')}</p>
      <${TextField} label=${t('title')} placeholder=${hand?.title} autofocus=${!interrupted} value=${title} onInput=${setTitle} />
      ${languages.length > 0 && html`
        <${Select} label=${t('written')} hint=${t('writtenHint')} value=${written} onChange=${setChosen}
          options=${languages.map(tag => ({value: tag, label: languageName(tag)}))} />`}
    <//>`;
}
