// Keeps the tile that is being looked at in view, while the tiles change size, number or row.

import {useLayoutEffect, useState} from '../vendor/preact.js';

/** @param {ParentNode | null} root @param {string} key @returns {HTMLElement | null} */
export const findTile = (root, key) => root?.querySelector(`[data-key="${CSS.escape(key)}"]`) ?? null;

/** Brings a tile or a group into view, and gives it the focus. @param {string} key @param {ScrollLogicalPosition} block */
export function goTo(key, block = 'center') {
  const node = findTile(document, key);
  node?.scrollIntoView({block});
  node?.focus({preventScroll: true});
}

/** @param {Element} node @returns {Element} */
function scrollerOf(node) {
  const parent = node.parentElement;
  if (!parent) return node;
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : scrollerOf(parent);
}

/** @param {Element} scroller */
const windowOf = scroller => (scroller === document.documentElement ? new DOMRect(0, 0, innerWidth, innerHeight) : scroller.getBoundingClientRect());

class Place {
  /** A point `along` a tile, from 0 at its top to 1, is held at `y` in the window. @type {{key: string, along: number, y: number} | undefined} */
  anchor;
  /** The anchor is chosen anew only when the reader scrolls or picks a tile, so that zooming in and out does not drift. */
  seen = {top: 0, chosen: /** @type {Element | null} */ (null)};

  /** @param {HTMLElement} root */
  note(root) {
    const scroller = scrollerOf(root), top = scroller.scrollTop;
    // Unlike :focus, activeElement holds while another window is in front.
    const chosen = document.activeElement?.closest('.tile') ?? root.querySelector('.tile.selected');
    if (top === this.seen.top && (!chosen || chosen === this.seen.chosen)) return;
    this.seen = {top, chosen};
    const sight = windowOf(scroller), middle = sight.top + sight.height / 2;
    /** @param {Element} tile */
    const distance = tile => {
      const {top, bottom} = tile.getBoundingClientRect();
      return Math.max(top - middle, middle - bottom, 0);
    };
    const nearest = () => [...root.querySelectorAll('.tile')].map(tile => ({tile, away: distance(tile)})).sort((a, b) => a.away - b.away)[0]?.tile;
    const tile = chosen && distance(chosen) < sight.height / 2 ? chosen : top > 0 && nearest();
    this.anchor = undefined;
    if (!tile) return;
    const box = tile.getBoundingClientRect();
    const along = Math.min(Math.max((middle - box.top) / box.height, 0), 1);
    this.anchor = {key: tile.getAttribute('data-key') ?? '', along, y: box.top + along * box.height};
  }

  /** @param {HTMLElement} root */
  restore(root) {
    const scroller = scrollerOf(root), tile = this.anchor && findTile(root, this.anchor.key);
    if (!tile || !this.anchor) return;
    const box = tile.getBoundingClientRect();
    const moved = box.top + this.anchor.along * box.height - this.anchor.y;
    if (Math.abs(moved) >= 1) scroller.scrollTop += moved;
    this.seen.top = scroller.scrollTop;
  }

  /** @param {HTMLElement} root @param {string} key */
  start(root, key) {
    const sight = windowOf(scrollerOf(root));
    this.anchor = {key, along: 0.5, y: sight.top + sight.height / 2};
    this.restore(root);
  }
}

/**
 * @param {{current: HTMLElement | null}} ref the element that holds the tiles
 * @param {string | undefined} start the key of the tile to begin at
 * @param {((key: string) => void) | undefined} onPlace is told of the tile in view, or "" at the top, once scrolling rests
 */
export function useKeptPlace(ref, start, onPlace) {
  const [place] = useState(() => new Place());
  if (ref.current) place.note(ref.current); // before this drawing moves anything
  useLayoutEffect(() => {
    if (ref.current) place.restore(ref.current);
  });
  useLayoutEffect(() => {
    const root = ref.current;
    if (!root) return undefined;
    if (start) place.start(root, start);
    let timer = 0;
    const note = () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        place.note(root); // this measures every tile, which is too much for each frame of a scroll
        onPlace?.(place.anchor?.key ?? '');
      }, 100);
    };
    const resizing = new ResizeObserver(() => {
      if (scrollerOf(root).scrollTop === place.seen.top) place.restore(root);
    });
    resizing.observe(root);
    document.addEventListener('scroll', note, {capture: true, passive: true});
    const pick = () => {
      place.note(root); // at once, since the focus may soon move on to a zoom button
      note();
    };
    root.addEventListener('focusin', pick);
    return () => {
      clearTimeout(timer);
      resizing.disconnect();
      document.removeEventListener('scroll', note, {capture: true});
      root.removeEventListener('focusin', pick);
    };
  }, []);
}
