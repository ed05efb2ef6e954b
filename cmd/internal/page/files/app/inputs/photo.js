// A photo that is dropped or chosen, and the point of it that stays in view.

import {Button, Field, Icon} from '../../shared/controls.js';
import {html, useRef, useState} from '../../vendor/preact.js';
import {route} from '../router.js';
import {save} from '../saving.js';
import {t} from './words.js';

/** @typedef {import('../../shared/controls.js').Problem} Problem */

const mostBytes = 64 << 20;

/**
 * Saves a file among the game's pictures.
 * @param {File} file
 * @param {{folder?: string, group?: string}} where folder holds the file that will name the photo; group is the undo step's
 * @returns {Promise<{path?: string, problem?: Problem}>} neither, if the user gave up
 */
export async function uploadPhoto(file, {folder = '', group = ''}) {
  const {name} = file;
  if (file.size > mostBytes) return {problem: {message: t('hugePhoto', {name})}};
  let problem;
  const answer = await save(`upload?${new URLSearchParams({name, group})}`, file, {
    onRefused: fault => (problem = fault.reason === 'unreadable' ? {message: t('notPhoto', {name}), hint: `(${fault.message})`} : {message: fault.message}),
  });
  return {path: answer && '../'.repeat(folder ? folder.split('/').length : 0) + answer.path, problem};
}

/** The handlers of an element that takes a dropped file. @param {(file: File) => void} take @param {(over: boolean) => void} setOver */
export function dropping(take, setOver) {
  /** @param {DragEvent} event */
  const accept = event => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === 'dragover');
    if (event.type === 'drop' && event.dataTransfer.files[0]) take(event.dataTransfer.files[0]);
  };
  return {onDragOver: accept, onDrop: accept, onDragLeave: () => setOver(false)};
}

/** Reads two shares, or words such as "top left", as percentages. @param {string[]} focus */
function pointOf(focus) {
  const parts = focus.join(' ').toLowerCase().split(/[\s,]+/);
  const shares = parts.map(parseFloat);
  if (shares.length === 2 && shares.every(Number.isFinite)) return shares;
  return [['left', 'right'], ['top', 'bottom']].map(([start, end]) => (parts.includes(start) ? 0 : parts.includes(end) ? 100 : 50));
}

/** @type {Record<string, [number, number] | undefined>} */
const arrows = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};

/** @param {{focus: string[], onFocus: (focus: string[]) => void, children: unknown}} props */
function FocusPad({focus, onFocus, children}) {
  const [x, y] = pointOf(focus);
  const dot = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {number[]} point */
  const move = point => onFocus(point.map(share => `${Math.round(Math.min(100, Math.max(0, share)))}%`));
  /** @param {PointerEvent & {currentTarget: HTMLElement}} event */
  const point = event => {
    const pad = event.currentTarget;
    if (event.type === 'pointerdown' && event.button === 0) {
      event.preventDefault();
      pad.setPointerCapture(event.pointerId);
      dot.current?.focus({preventScroll: true});
    } else if (!pad.hasPointerCapture(event.pointerId)) return;
    const box = pad.getBoundingClientRect();
    move([100 * (event.clientX - box.left) / box.width, 100 * (event.clientY - box.top) / box.height]);
  };
  /** @param {KeyboardEvent} event */
  const nudge = event => {
    const way = arrows[event.key], by = event.shiftKey ? 1 : 5;
    if (!way) return;
    event.preventDefault();
    move([x + by * way[0], y + by * way[1]]);
  };
  return html`
    <div class="focus-pad" onPointerDown=${point} onPointerMove=${point}>
      ${children}
      <button ref=${dot} type="button" aria-label=${t('focus', {x, y})} style=${{left: `${x}%`, top: `${y}%`}} onKeyDown=${nudge} />
    </div>`;
}

/**
 * `value` is the photo's path from `folder`. The focus point is offered if there is an `onFocus`. Give `group` the key with
 * which `onInput` saves, and one undo takes back both the file and its name.
 * @param {import('../../shared/controls.js').Labelled & {value: string, onInput: (path: string) => void, focus?: string[],
 *   onFocus?: (focus: string[]) => void, folder?: string, group?: string, disabled?: boolean}} props
 */
export function PhotoInput({value, onInput, focus = [], onFocus, folder = '', group, disabled, problems = [], ...labelled}) {
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [over, setOver] = useState(false);
  const [upload, setUpload] = useState(/** @type {{busy?: boolean, problem?: Problem}} */ ({}));
  const [unseen, setUnseen] = useState(''); // a photo that the browser cannot show
  /** @param {File} file */
  const take = async file => {
    setUpload({busy: true});
    const {path, problem} = await uploadPhoto(file, {folder, group});
    setUpload({problem});
    if (path) onInput(path);
  };
  const address = `games/${route.value.id}/photos?${new URLSearchParams({folder, path: value})}`;
  const picture = html`<img src=${address} alt="" draggable=${false} onError=${() => setUnseen(value)} />`;
  const pointing = onFocus && !disabled && value && unseen !== value;
  /** @param {object} attributes @param {string} words */
  const choose = (attributes, words) => html`
    <${Button} ...${attributes} icon="image" size=${value ? 'small' : undefined} busy=${upload.busy} disabled=${disabled}
      aria-label="${labelled.label}: ${words}" onClick=${() => chooser.current?.click()}>${words}<//>`;
  return html`
    <${Field} ...${labelled} problems=${upload.problem ? [upload.problem, ...problems] : problems}>${(/** @type {object} */ attributes) => html`
      <div class="photo ${value ? 'filled' : ''} ${over ? 'over' : ''}" ...${!disabled && dropping(take, setOver)}>
        ${value && (unseen === value ? html`<${Icon} name="image" />` : pointing ? html`<${FocusPad} ...${{focus, onFocus}}>${picture}<//>` : picture)}
        <div class="photo-side">
          ${value && html`<span class="hint">${pointing ? t('focusHint') : value.split('/').pop()}</span>`}
          ${choose(attributes, t(value ? 'otherPhoto' : 'choosePhoto'))}
          ${!disabled && (value
            ? html`<${Button} kind="quiet" size="small" icon="x" onClick=${() => onInput('')}>${t('removePhoto')}<//>`
            : html`<span class="hint">${t('orDrop')}</span>`)}
        </div>
        <input ref=${chooser} type="file" hidden accept=".jpg,.jpeg,.png,.webp,.gif,.svg,.bmp,.tif,.tiff"
          onChange=${(/** @type {{target: HTMLInputElement}} */ {target}) => {
            if (target.files?.[0]) take(target.files[0]);
            target.value = '';
          }} />
      </div>`}
    <//>`;
}
