// Texts as a translator reads them: with names for references, and with what has changed marked.

import {html} from '../../vendor/preact.js';

/** @typedef {import('./translate.js').Entry} Entry */
/** @typedef {(placeholder: string) => Entry | undefined} Names finds the entry of the card or label that a placeholder prints */

/** @param {Entry[]} entries @returns {Names} */
export function namesIn(entries) {
  const byKey = new Map(entries.map(entry => [entry.key, entry]));
  return placeholder => {
    const [, card, label] = /^\$(?:\(([^()]+\/[^()]+)\)|labels\.(\w+))$/.exec(placeholder) ?? [];
    return label ? byKey.get(`labels/${label}`) : byKey.get(`${card}/name`) ?? byKey.get(`${card}/title`);
  };
}

/** A text with its placeholders set apart. @param {{text: string, keep?: string[], name: (placeholder: string) => string | undefined}} props */
export function Marked({text, keep = [], name}) {
  if (keep.length === 0) return text;
  const patterns = keep.toSorted((a, b) => b.length - a.length).map(kept => kept.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return text.split(new RegExp(`(${patterns.join('|')})`))
    .map((part, i) => (i % 2 ? html`<bdi class="translate-kept">${name(part) || part}</bdi>` : part));
}

const segmenter = new Intl.Segmenter(undefined, {granularity: 'word'});

/** A text with the words that it has lost and gained. @param {{before: string, after: string}} props */
export function Changes({before, after}) {
  const [a, b] = [before, after].map(text => Array.from(segmenter.segment(text), ({segment}) => segment));
  // common[i][j] is how many words a and b share from there on, in order.
  const common = Array.from({length: a.length + 1}, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) common[i][j] = a[i] === b[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
  }
  /** @type {{tag: string, text: string}[]} */
  const runs = [];
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    let tag = 'span';
    if (a[i] !== b[j]) tag = j === b.length || (i < a.length && common[i + 1][j] >= common[i][j + 1]) ? 'del' : 'ins';
    if (runs.at(-1)?.tag !== tag) runs.push({tag, text: ''});
    runs[runs.length - 1].text += tag === 'del' ? a[i] : b[j];
    if (tag !== 'ins') i++;
    if (tag !== 'del') j++;
  }
  return runs.map(({tag, text}) => html`<${tag}>${text}<//>`);
}
