// The picture of a card's face, or of a page.

import {html, useEffect, useLayoutEffect, useRef, useState} from '../vendor/preact.js';

/** @typedef {import('./live.js').Guides} Guides */
/**
 * Lengths are in millimetres. `mark` is the severity of a problem that lies on this face.
 * @typedef {{look: string, width: number, height: number, round?: boolean, safeZone?: number, guides?: Guides, mark?: string}} Face
 */
/**
 * `zoom` is a fraction of the printed size; without it the picture is as wide as its box, which a style may set.
 * `trim` adds the bleed and the cut, and `safe` the safe zone. `children` lie over the trimmed face.
 * @typedef {{base: string, label: string, zoom?: number, trim?: boolean, safe?: boolean, class?: string,
 *   children?: import('preact').ComponentChildren}} Showing
 */

const resolutions = [48, 96, 144, 192, 288, 384, 576]; // those that the server draws
const bleed = 3;
const pixelsPerMM = 96 / 25.4;
const retries = 2;

/**
 * A side of a card, or of one of its further parts.
 * @param {import('./live.js').CardSet} set @param {import('./live.js').Card} card
 * @param {import('./live.js').Side} side @param {import('./live.js').Part} part
 * @returns {Face}
 */
export function faceOf(set, card, side = 'front', part = card) {
  const look = part[side];
  const sideways = set.sideways?.[look];
  return {
    look, width: sideways ? set.height : set.width, height: sideways ? set.width : set.height, round: set.round,
    safeZone: set.safe, guides: set.guides?.[sideways ? 'sideways' : side], mark: card.faults?.[side],
  };
}

/** @param {Omit<Showing, 'label'> & {set: import('./live.js').CardSet, card: import('./live.js').Card, side?: import('./live.js').Side}} props */
export function CardPicture({set, card, side, ...rest}) {
  return html`<${Picture} label=${card.name} ...${faceOf(set, card, side)} ...${rest} />`;
}

/**
 * The same image element is kept, and a browser shows its old picture until the new one has come, so nothing flickers.
 * A face that cannot be drawn keeps its last picture, faded.
 * @param {Face & Showing} props
 */
export function Picture({base, look, width, height, round, safeZone = 0, guides, mark, label, zoom, trim, safe, class: more, children}) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const margin = trim ? bleed : 0;
  const [across, down] = [width + 2 * margin, height + 2 * margin];

  const [measured, setMeasured] = useState(0);
  useLayoutEffect(() => {
    if (zoom || !box.current) return undefined;
    const observer = new ResizeObserver(([{contentRect}]) => setMeasured(contentRect.width));
    observer.observe(box.current);
    return () => observer.disconnect();
  }, [zoom]);
  const wanted = 96 * (zoom ?? measured / across / pixelsPerMM) * Math.max(devicePixelRatio, 1.5);
  const dpi = resolutions.find(dpi => dpi >= wanted) ?? resolutions.at(-1);

  const address = useRef(/** @type {string | undefined} */ (undefined));
  if (look && wanted) address.current = `${base}picture/${look}/${dpi}${trim ? '?bleed' : ''}`;

  const [failures, setFailures] = useState(0);
  useEffect(() => {
    const image = box.current?.querySelector('img');
    if (!image || failures === 0 || failures > retries) return undefined;
    const timer = setTimeout(() => image.setAttribute('src', address.current ?? ''), 1000);
    return () => clearTimeout(timer);
  }, [failures]);

  const classes = ['picture', round && 'round', guides && 'shaped', !look && 'stale', failures > 0 && 'failed', more];
  const style = {
    aspectRatio: `${across} / ${down}`, width: zoom && `${across * zoom * pixelsPerMM}px`,
    '--trim-inset': `${100 * margin / down}% ${100 * margin / across}%`,
  };
  /** @param {number} inset */
  const outline = inset => (round ? circle(width / 2, width / 2 - inset) : `M${inset} ${inset}H${width - inset}V${height - inset}H${inset}Z`);
  const [cut, zone] = [guides?.trim ?? outline(0), guides?.safe ?? outline(safeZone)];
  return html`
    <span ref=${box} class=${classes.filter(Boolean).join(' ')} style=${style} data-mark=${mark}>
      <img loading=${zoom ? 'lazy' : 'eager'} decoding="sync" draggable=${false} alt=${label} src=${address.current}
        onLoad=${() => setFailures(0)} onError=${() => setFailures(failures + 1)} />
      ${(trim || safe) && html`
        <svg class="picture-guides" viewBox="${-margin} ${-margin} ${across} ${down}" aria-hidden="true">
          ${trim && !guides && html`<path class="bleed-veil" d="${outline(-margin)} ${cut}" />`}
          ${trim && html`<path class="trim-line" d=${cut} />`}
          ${safe && html`<path class="safe-halo" d=${zone} /><path class="safe-line" d=${zone} />`}
        </svg>`}
      ${children && html`<span class="picture-over">${children}</span>`}
    </span>`;
}

/** @param {number} centre @param {number} r */
const circle = (centre, r) => `M${centre - r} ${centre}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0Z`;
