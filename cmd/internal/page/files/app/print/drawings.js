// Small pictures of the choices. Their colours are in print.css.

import {html} from '../../vendor/preact.js';

/** @param {import('preact').ComponentChildren} shapes */
const drawing = (shapes, width = 64) => html`<svg class="drawing" viewBox="0 0 ${width} 48" width=${width} height="48" aria-hidden="true">${shapes}</svg>`;

/** A sheet of 24 by 34 with four cards. @param {number} x @param {number} y @param {string} face */
const sheet = (x, y, face) => html`
  <rect class="paper" x=${x} y=${y} width="24" height="34" rx="1.5" />
  ${[0, 1, 2, 3].map(i => html`<rect class=${face} x=${x + 3.5 + i % 2 * 9} y=${y + 4 + (i >> 1) * 13.5} width="8" height="12.5" rx="1" />`)}`;

/** @type {Record<string, [number, number]>} millimetres */
export const papers = {a4: [210, 297], letter: [216, 279], legal: [216, 356], a3: [297, 420], tabloid: [279, 432]};

/** The papers are to one scale. @param {string} name */
export function paperDrawing(name) {
  const [width, height] = (papers[name] ?? papers.a4).map(mm => mm / 9.6);
  const [left, top] = [(36 - width) / 2, 47 - height];
  return drawing(html`<path class="paper" d="M${left} ${top}h${width - 7}l7 7V47H${left}z" /><path class="line" d="M${left + width - 7} ${top}v7h7" />`, 36);
}

/** @type {Record<string, () => import('preact').ComponentChildren>} */
const sides = {
  'long-edge': () => html`${sheet(6, 12, 'front')}${sheet(34, 12, 'back')}<path class="arrow" d="M20 8Q32 -1 44 8m-1-5 1 5-5 .5" />`,
  'short-edge': () => html`${sheet(22, 11, 'back')}${sheet(12, 3, 'front')}<path class="arrow" d="M50 12Q61 24 50 36m5.2-.6-5.2.6.4-5" />`,
  manual: () => html`
    <rect class="paper" x="18" y="3" width="22" height="20" rx="1.5" /><rect class="back" x="21" y="6" width="7.5" height="11" rx="1" />
    <rect class="back" x="29.5" y="6" width="7.5" height="11" rx="1" /><rect class="body" x="9" y="19" width="40" height="17" rx="3" />
    <rect class="paper" x="18" y="29" width="22" height="17" rx="1.5" /><rect class="front" x="21" y="32" width="7.5" height="11" rx="1" />
    <rect class="front" x="29.5" y="32" width="7.5" height="11" rx="1" /><path class="arrow" d="M46 42C63 42 63 9 46 9m4-3.5-4 3.5 4 4" />`,
  fold: () => html`
    <path class="paper" d="M10 10h22l19-7v32l-19 7H10z" /><rect class="front" x="15" y="14" width="13" height="11.5" rx="1" />
    <rect class="front" x="15" y="26.5" width="13" height="11.5" rx="1" /><path class="back" d="m35.5 12.7 11.5-4.2v11.5l-11.5 4.2zm0 12.5 11.5-4.2v11.5l-11.5 4.2z" />
    <path class="arrow" stroke-dasharray="2 3" d="M32 5v42" />`,
  sleeves: () => html`
    <rect class="back" x="26" y="3" width="20" height="29" rx="2" transform="rotate(9 36 18)" /><rect class="front" x="19" y="7" width="20" height="29" rx="2" transform="rotate(-6 29 21)" />
    <path class="sleeve" d="M18 19v25a2 2 0 0 0 2 2h24a2 2 0 0 0 2-2V19z" /><path class="line" d="m35 41 6-6" />`,
  fronts: () => sheet(20, 8, 'front'),
};
export const sidesNames = Object.keys(sides);
export const sidesDrawing = (/** @type {string} */ name) => drawing(sides[name]());

/** @param {boolean} low */
export const inkDrawing = low => drawing([-1, 1].map(side => html`
  <g transform="translate(${32 + side * 9} 24) rotate(${side * 9})">
    <rect class=${low ? 'paper' : side < 0 ? 'back' : 'front'} x="-13" y="-19" width="26" height="38" rx="3" />
    <path class=${low ? 'arrow' : 'emblem-on-card'} d="m0-11 6 8-6 8-6-8z" /><rect class=${low ? 'rule' : 'emblem-on-card'} x="-7" y="10" width="14" height="2" rx="1" />
  </g>`));

/** A row of marks with the front's line showing through one of them. */
export const scaleDrawing = () => html`
  <svg class="drawing" viewBox="0 0 150 48" width="150" height="48" aria-hidden="true">
    <rect class="paper" x="1" y="1" width="148" height="46" rx="3" /><path class="line" d="M8 21h134" />
    ${[-2, -1, 0, 1, 2].map(n => html`
      <path class=${n === 1 ? 'arrow' : 'mark'} d="M${67 + n * 27} ${21 + (n - 1) * 3.5}h16" />
      <text class=${n === 1 ? 'read' : undefined} x=${75 + n * 27} y="42">${String(n).replace('-', '−')}</text>`)}
  </svg>`;

/** The two circles, A above B, with the dot in one. @param {string} circle */
export const dotDrawing = circle => drawing(['A', 'B'].map((name, i) => html`
  <circle class="paper" cx="16" cy=${12 + i * 24} r="10" />${name === circle && html`<circle class="front" cx="16" cy=${12 + i * 24} r="4" />`}`), 32);
