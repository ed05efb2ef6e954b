// A game's languages, and the list from which another is added.

import {Loading, Notice, TextField} from '../../shared/controls.js';
import {toast} from '../../shared/dialogs.js';
import {languageName} from '../../shared/language.js';
import {Picture} from '../../shared/picture.js';
import {html, useRef, useState} from '../../vendor/preact.js';
import {post, useLoad} from '../api.js';
import {choose as chooseToPrint} from '../print/choices.js';
import {go, href} from '../router.js';
import {save} from '../saving.js';
import {t as frameWords} from '../words.js';
import {findLanguages, ownName, written} from './languages.js';
import {Progress} from './progress.js';
import {t} from './words.js';

/** @typedef {import('../main.js').Game} Game */
/** @typedef {import('./translate.js').Language} Language */

/** @param {Game} game @param {string} tag */
async function addLanguage(game, tag) {
  let {id} = game;
  if (game.bundled) {
    const mine = await post(`games/${id}/mine`);
    go(href(id = mine.id, 'translate'), {replace: true});
    toast(frameWords('madeMine'));
  }
  const started = await save(`translations/${tag}`);
  if (!started) return;
  chooseToPrint(id, {lang: started.language});
  go(href(id, 'translate', started.language));
}

/** @param {{game: Game, language: Language}} props */
function LanguageTile({game, language}) {
  const {tag, original, hand = []} = language;
  return html`
    <li>
      <a class="translate-language" href=${original ? href(game.id, 'cards') : href(game.id, 'translate', tag)}>
        <span class="translate-hand" aria-hidden="true">
          ${hand.map(face => html`<${Picture} ...${face} base="games/${game.id}/" label="" />`)}
        </span>
        <b><bdi ...${written(tag)}>${ownName(tag)}</bdi></b>
        ${original ? html`<span class="hint">${t('original')}</span>` : html`<${Progress} language=${language} />`}
      </a>
    </li>`;
}

/** @param {{game: Game}} props */
export function Chooser({game}) {
  /** @type {{data?: Language[], error?: Error}} */
  const {data: languages, error} = useLoad(`games/${game.id}/translations`);
  const [words, setWords] = useState('');
  const busy = useRef(false);
  if (!languages) return error ? html`<div class="translate-chooser"><${Notice} kind="error">${t('mendFirst')}<//></div>` : html`<${Loading} />`;

  const found = findLanguages(words).filter(tag => !languages.some(known => known.tag === tag && (known.original || !words)));
  /** @param {string} tag */
  const choose = async tag => {
    if (languages.some(known => known.tag === tag)) return go(href(game.id, 'translate', tag));
    if (busy.current) return;
    busy.current = true;
    await addLanguage(game, tag).catch(fault => toast(fault.message, {error: true}));
    busy.current = false;
  };
  return html`
    <div class="translate-chooser">
      <section>
        <h2>${t('languages')}</h2>
        <ul class="translate-languages">
          ${languages.map(language => html`<${LanguageTile} key=${language.tag} game=${game} language=${language} />`)}
        </ul>
      </section>
      <section class="panel stack">
        <header>
          <div><h2>${t('add')}</h2><p class="muted">${t(game.bundled ? 'addBundled' : 'addAdvice')}</p></div>
          <${TextField} type="search" label=${t('findLanguage')} hideLabel placeholder=${t('findLanguage')} value=${words} onInput=${setWords}
            onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === 'Enter' && !event.isComposing && found.length === 1 && choose(found[0])} />
        </header>
        <ul class="translate-choices">
          ${found.map(tag => html`
            <li key=${tag}>
              <button type="button" onClick=${() => choose(tag)}>
                <bdi ...${written(tag)}>${ownName(tag)}</bdi> <span class="hint">${languageName(tag) === tag ? '' : languageName(tag)}</span>
              </button>
            </li>`)}
        </ul>
        ${found.length === 0 && html`<p class="muted" role="status">${t('noLanguage')}</p>`}
      </section>
    </div>`;
}
