// The language of the page. Each folder keeps its own words in a words.js:
//
//   export const t = words({count: ['{n} card|{n} cards', '{n} 張牌', '{n} lá bài']});
//   t('count', {n: 3})
//
// A bar parts the singular from the plural, which `n` chooses between.

import {Store} from './store.js';

/** In the order of the wordings. */
export const languages = [
  {tag: 'en', name: 'English'},
  {tag: 'zh-Hant', name: '繁體中文'},
  {tag: 'vi', name: 'Tiếng Việt'},
];

export const language = new Store('en');

/**
 * @template {string} Key
 * @param {Record<Key, [english: string, chinese: string, vietnamese: string]>} table
 */
export function words(table) {
  /** @param {Key} key @param {Record<string, string | number>} values */
  const say = (key, values = {}) => {
    const [one, many = one] = table[key][languages.findIndex(({tag}) => tag === language.value)].split('|');
    return (values.n === 1 ? one : many).replace(/\{(\w+)\}/g, (_, name) => (values[name] ?? '').toLocaleString(language.value));
  };
  return Object.assign(say, {table});
}

/** Names a game's language in the page's language. @param {string} tag */
export function languageName(tag) {
  try {
    return new Intl.DisplayNames([language.value], {type: 'language'}).of(tag) ?? tag;
  } catch {
    return tag;
  }
}
