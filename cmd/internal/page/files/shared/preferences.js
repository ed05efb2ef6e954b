// The page's language and colours. Cookies remember them, since local storage is lost when the port changes.

import {html} from '../vendor/preact.js';
import {Button, Icon} from './controls.js';
import {language, languages} from './language.js';
import {Store, useStore} from './store.js';
import {t} from './words.js';

const root = document.documentElement;
const system = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = () => (system.matches ? 'dark' : 'light');

/** @param {string} name */
const recall = name => new RegExp(`(?:^|; )pnpress-${name}=([\\w-]+)`).exec(document.cookie)?.[1];

/** @param {string} name @param {string} value */
function remember(name, value) {
  document.cookie = `pnpress-${name}=${value}; path=/; max-age=${365 * 24 * 60 * 60}; samesite=strict`;
}

/** "light" or "dark". */
export const theme = new Store(recall('theme') ?? systemTheme());
system.addEventListener('change', () => theme.set(recall('theme') ?? systemTheme()));

const wanted = [recall('language') ?? '', ...navigator.languages].map(tag => tag.split('-')[0]);
language.set(wanted.flatMap(base => languages.filter(({tag}) => tag.split('-')[0] === base))[0]?.tag ?? 'en');

function apply() {
  root.lang = language.value;
  root.dataset.theme = theme.value;
}
language.listen(apply);
theme.listen(apply);
apply();

/** The two switches. A page's root calls useStore(language), so that all of it is redrawn. */
export function Preferences() {
  const tag = useStore(language);
  const dark = useStore(theme) === 'dark';
  /** @param {string} name @param {Store<string>} store @param {string} value */
  const choose = (name, store, value) => {
    remember(name, value);
    store.set(value);
  };
  return html`
    <div class="preferences">
      <span class="button quiet icon-only language-switch" title=${t('pageLanguage')}>
        <${Icon} name="globe" />
        <select aria-label=${t('pageLanguage')} value=${tag}
          onChange=${(/** @type {{target: HTMLSelectElement}} */ {target}) => choose('language', language, target.value)}>
          ${languages.map(({tag, name}) => html`<option value=${tag} lang=${tag}>${name}</option>`)}
        </select>
        <span aria-hidden="true">${languages.find(known => known.tag === tag)?.name}</span>
      </span>
      <${Button} kind="quiet" icon=${dark ? 'sun' : 'moon'} label=${t(dark ? 'toLight' : 'toDark')}
        onClick=${() => choose('theme', theme, dark ? 'light' : 'dark')} />
    </div>`;
}
