// The choice of each of the theme's fonts, with samples.

import {Choices, Icon} from '../../shared/controls.js';
import {NoteList} from '../../shared/problems.js';
import {html, useState} from '../../vendor/preact.js';
import {Restore, spelt, useSetting} from './setting.js';
import {t} from './words.js';

/** What a font is for, if not Latin letters: its script's own name for itself, or for a language. @type {Record<string, string>} */
const scripts = {
  tc: '繁體中文', sc: '简体中文', jp: '日本語', kr: '한국어', arabic: 'العربية', armenian: 'Հայերեն', bengali: 'বাংলা', devanagari: 'हिन्दी',
  ethiopic: 'አማርኛ', georgian: 'ქართული', gujarati: 'ગુજરાતી', gurmukhi: 'ਪੰਜਾਬੀ', hebrew: 'עברית', kannada: 'ಕನ್ನಡ', khmer: 'ខ្មែរ', lao: 'ລາວ',
  malayalam: 'മലയാളം', myanmar: 'မြန်မာ', oriya: 'ଓଡ଼ିଆ', sinhala: 'සිංහල', tamil: 'தமிழ்', telugu: 'తెలుగు', thai: 'ไทย',
};

/** @param {string} family */
const scriptOf = family => scripts[/^noto-\w+-(\w+)$/.exec(family)?.[1] ?? ''];

/** @param {string} family */
export const familyName = family => family.split('-').map(word => (word.length === 2 ? word.toUpperCase() : spelt(word))).join(' ');

const declared = new Set();

/** The browser fetches a font only once it is drawn. @param {{family: string, text: string}} props */
function Sample({family, text}) {
  if (!declared.has(family)) {
    declared.add(family);
    document.fonts.add(new FontFace(`sample-${family}`, `url("page/fonts/${family}/Regular.ttf")`));
  }
  return html`<span class="font-sample" dir="auto" aria-hidden="true" style=${{fontFamily: `sample-${family}, var(--font)`}}>${text}</span>`;
}

/** @param {{fonts: import('./setting.js').Setting[], families: string[], title: string}} props */
export function Fonts({fonts, families, title}) {
  return html`${fonts.map(setting => html`<${Font} key=${setting.name} ...${{setting, fonts, families, title}} />`)}<p class="hint">${t('fontsHint')}</p>`;
}

/** @param {{setting: import('./setting.js').Setting, fonts: import('./setting.js').Setting[], families: string[], title: string}} props */
function Font({setting, fonts, families, title}) {
  const {value, onInput, problems} = useSetting(setting);
  const [open, setOpen] = useState(false);
  const [all, setAll] = useState(false);
  const label = setting.name === 'body' || setting.name === 'display' ? t(`font-${setting.name}`) : spelt(setting.name);
  // A font may name another of the theme's, and titles follow the text unless they are given their own.
  const other = fonts.find(font => font !== setting && font.name === (value || 'body'));
  const name = (other ? other.printed || other.text : value).toLowerCase().replaceAll(' ', '-') || (setting.nested ? '' : 'noto-sans');
  const family = families.find(known => known === name);
  const offered = families.filter(known => !scriptOf(known)).concat(families.filter(known => scriptOf(known) && (all || known === family)));
  return html`
    <div class="design-setting">
      <details class="font" onToggle=${(/** @type {{target: HTMLDetailsElement}} */ {target}) => setOpen(target.open)}>
        <summary>
          <span>${label} <span class="muted">· ${family ? familyName(family) : value || t('ownFont')}</span></span>
          ${family && html`<${Sample} family=${family} text=${title} />`}
          <${Icon} name="chevron-down" />
        </summary>
        ${open && html`
          <${Choices} label=${label} hideLabel value=${family} onChange=${onInput} options=${offered.map(known => ({
            value: known, label: familyName(known), picture: html`<${Sample} family=${known} text=${scriptOf(known) ?? 'Aa Gg 123'} />`,
          }))} />
          ${!all && html`<button type="button" class="button quiet small" onClick=${() => setAll(true)}>${t('moreFonts')}</button>`}`}
      </details>
      <${Restore} setting=${setting} label=${label} />
      ${problems.length > 0 && html`<${NoteList} notes=${problems.map(problem => ({severity: 'error', ...problem}))} />`}
    </div>`;
}
