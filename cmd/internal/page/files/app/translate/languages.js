// The languages that can be chosen by name, and how each is written.

import {languageName} from '../../shared/language.js';

/** Each tag with the language's name for itself, as Unicode's CLDR spells it. The bundled fonts have all their scripts. */
const ownNames = new Map(`af Afrikaans, ak Akan, az Azərbaycan, bm Bamanakan, bs Bosanski, br Brezhoneg, ca Català, cs Čeština,
  sn ChiShona, cy Cymraeg, da Dansk, se Davvisámegiella, de Deutsch, yo Èdè Yorùbá, et Eesti, en English, es Español, eo Esperanto,
  eu Euskara, fil Filipino, fo Føroyskt, fr Français, fy Frysk, ga Gaeilge, gd Gàidhlig, gl Galego, ha Hausa, hr Hrvatski, ig Igbo,
  id Indonesia, zu IsiZulu, is Íslenska, it Italiano, kl Kalaallisut, rw Kinyarwanda, sw Kiswahili, lv Latviešu, lb Lëtzebuergesch,
  lt Lietuvių, ln Lingála, lg Luganda, hu Magyar, mg Malagasy, mt Malti, ms Melayu, nl Nederlands, nb Norsk bokmål, nn Norsk nynorsk,
  om Oromoo, uz O‘zbek, pl Polski, pt-BR Português (Brasil), pt-PT Português (Portugal), ro Română, rm Rumantsch, qu Runasimi, sq Shqip,
  sk Slovenčina, sl Slovenščina, so Soomaali, sr-Latn Srpski, fi Suomi, sv Svenska, vi Tiếng Việt, tr Türkçe, tk Türkmen dili, wo Wolof,
  el Ελληνικά, be Беларуская, bg Български, ky Кыргызча, kk Қазақ тілі, mk Македонски, mn Монгол, ru Русский, sr Српски, tt Татар,
  tg Тоҷикӣ, uk Українська, ka ქართული, hy Հայերեն, yi ייִדיש, he עברית, ug ئۇيغۇرچە, ur اردو, ar العربية, ps پښتو, sd سنڌي, fa فارسی,
  ti ትግርኛ, am አማርኛ, ne नेपाली, mr मराठी, hi हिन्दी, as অসমীয়া, bn বাংলা, pa ਪੰਜਾਬੀ, gu ગુજરાતી, or ଓଡ଼ିଆ, ta தமிழ், te తెలుగు, kn ಕನ್ನಡ,
  ml മലയാളം, si සිංහල, th ไทย, lo ລາວ, my မြန်မာ, km ខ្មែរ, ko 한국어, ja 日本語, zh-Hans 简体中文, zh-Hant 繁體中文, yue 粵語`
  .split(/,\s+/).map(pair => [pair.slice(0, pair.indexOf(' ')), pair.slice(pair.indexOf(' ') + 1)]));

const english = new Intl.DisplayNames(['en'], {type: 'language'});

/** @param {string} tag */
export function ownName(tag) {
  try {
    return ownNames.get(tag) ?? new Intl.DisplayNames([tag], {type: 'language'}).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/** The attributes of an element that holds a language's text. @param {string} tag */
export function written(tag) {
  try {
    return {lang: tag, dir: /Arab|Aran|Hebr|Syrc|Thaa|Nkoo|Adlm|Rohg|Mand|Samr/.test(new Intl.Locale(tag).maximize().script ?? '') ? 'rtl' : 'ltr'};
  } catch {
    return {dir: 'auto'};
  }
}

/** Drops case and accents, for searching. @param {string} text */
export const folded = text => text.normalize('NFD').replace(/[\u0300-\u036f]/g, '').toLowerCase().replaceAll('đ', 'd');

/** The tags of the languages with some words in a name, and that of any other language whose tag was typed. @param {string} words */
export function findLanguages(words) {
  const wanted = folded(words.trim());
  const found = [...ownNames].filter(([tag, name]) => folded(`${name}\n${languageName(tag)}\n${english.of(tag)}`).includes(wanted)).map(([tag]) => tag);
  try {
    const [tag] = Intl.getCanonicalLocales(wanted);
    if (!found.includes(tag) && english.of(tag) !== tag && (found.length === 0 || ownNames.has(tag))) found.push(tag);
  } catch {
    // The words are not a tag.
  }
  return found;
}
