// A game as a fan of its own cards, on a cloth of its own colour.

import {html, useEffect, useState} from '../../vendor/preact.js';
import {get} from '../api.js';

/** @typedef {{picture: string, width: number, height: number, round: boolean}} Face */
/** @typedef {{title: string, facts: string[], cards: number, languages: string[], faces: Face[], tint?: string, broken: boolean}} Hand */

/** Gets a hand once. One that cannot be had is empty, since the page says by itself when the program has gone. @param {string} address */
export function useHand(address) {
  const [hand, setHand] = useState(/** @type {Hand | undefined} */ (undefined));
  useEffect(() => {
    let wanted = true;
    get(address).catch(() => ({title: '', facts: [], cards: 0, languages: [], faces: [], broken: true})).then(got => wanted && setHand(got));
    return () => void (wanted = false);
  }, [address]);
  return hand;
}

/** Blank cards stand in until the hand has come. It adorns a title, so it has no words. @param {{hand?: Hand, most?: number}} props */
export function Fan({hand, most = 5}) {
  const faces = hand?.faces.slice(-most) ?? [];
  const longest = Math.max(...faces.flatMap(({width, height}) => [width, height]));
  /** The last lies in the middle, and those under it to either side. @param {number} i @param {number} n */
  const place = (i, n) => {
    const depth = n - 1 - i;
    return {'--place': (depth % 2 ? -(depth + 1) / 2 : depth / 2) * (n % 2 ? -1 : 1) + (n % 2 ? 0 : 0.5)};
  };
  return html`
    <span class="fan" style=${{'--tint': hand?.tint}}>
      ${faces.length === 0 && [0, 1, 2].map(i => html`<span class="fan-blank" style=${place(i, 3)} />`)}
      ${faces.map(({picture, width, height}, i) => html`
        <img src=${picture} alt="" draggable=${false} style=${{...place(i, faces.length), '--width': width / longest, '--height': height / longest}} />`)}
    </span>`;
}

/** @param {{design: string, most?: number}} props */
export const DesignFan = ({design, most}) => html`<${Fan} hand=${useHand(`designs/${design}/hand`)} most=${most} />`;
