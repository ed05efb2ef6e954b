// Lining up the backs: print a test sheet, type what it shows, and confirm.

import {Button, Choices, Notice, TextField} from '../../shared/controls.js';
import {Dialog} from '../../shared/dialogs.js';
import {Steps} from '../../shared/steps/steps.js';
import {html, useState} from '../../vendor/preact.js';
import {Download, Failures} from './download.js';
import {dotDrawing, scaleDrawing} from './drawings.js';
import {useDownloads, usePlan} from './requests.js';
import {t, tt} from './words.js';

/** @typedef {import('./choices.js').Flags} Flags */

/** Millimetres as people type them: with a comma, a printed minus sign or full-width digits. @param {string} text */
function reading(text) {
  const plain = text.normalize('NFKC').trim().replace(/^[−–]/, '-').replace(',', '.');
  return /^[+-]?(\d{1,2}(\.\d{1,2})?|\.\d{1,2})$/.test(plain) ? String(Number(plain)) : undefined;
}

/** @param {{sheet: Flags, plan: ReturnType<typeof usePlan>, primary?: boolean}} props */
function TestSheet({sheet, plan, primary}) {
  const downloads = useDownloads('printer/calibration/file', sheet);
  if (plan.error) return html`<${Notice} kind="error">${plan.error.message}<//>`;
  const name = plan.data?.name;
  return html`
    <div><${Download} state=${downloads.files.get(name)} primary=${primary} disabled=${plan.busy} onClick=${() => downloads.download(name)} text=${t('testSheet')} /></div>
    <${Failures} files=${downloads.files} />`;
}

/** @param {{printer: Flags, onFinish: (result: Flags, keep: boolean) => void, onClose: () => void}} props */
export function Calibration({printer, onFinish, onClose}) {
  const [stage, setStage] = useState(1);
  const [read, setRead] = useState({dot: '', put: '', x: '', y: '', tried: false});
  const set = (/** @type {string} */ name) => (/** @type {string} */ value) => setRead(before => ({...before, [name]: value}));
  const byHand = printer.sides === 'manual';
  const [x, y] = [reading(read.x), reading(read.y)];
  // As in the table on the sheet. A tray feeds from the top, so a stack that is not turned over needs its backs in reverse.
  /** @type {Flags} */
  const measured = {...printer, sides: byHand ? 'manual' : read.dot === 'B' ? 'short-edge' : 'long-edge', 'back-offset': `${x},${y}`};
  const result = byHand ? {...measured, 'turn-backs': String(read.dot === 'B'), 'reverse-backs': String(read.put === 'same')} : measured;
  const sheet = stage === 3 ? measured : printer;
  const plan = usePlan('printer/calibration/plan', sheet);

  const next = () => {
    if (stage === 3) return plan.busy || plan.error || onFinish(result, true);
    if (stage === 2 && !(x && y && read.dot && (read.put || !byHand))) return setRead({...read, tried: true});
    return setStage(stage + 1);
  };
  const number = (/** @type {'x' | 'y'} */ name) => html`
    <${TextField} label=${t('scale', {name: name.toUpperCase()})} value=${read[name]} onInput=${set(name)}
      problems=${read.tried && !reading(read[name]) ? [{message: t('notANumber')}] : []} />`;
  const unanswered = (/** @type {string} */ answer) => read.tried && !answer && html`<p class="field-problem error" role="alert">${t('chooseOne')}</p>`;
  const unsure = plan.busy || Boolean(plan.error);
  const actions = html`
    ${stage > 1 && html`<${Button} key="back" kind="quiet" onClick=${() => setStage(stage - 1)}>${t('back')}<//>`}
    ${stage === 3 && html`<${Button} key="once" disabled=${unsure} onClick=${() => onFinish(result, false)}>${t('justNow')}<//>`}
    <${Button} key="next" kind=${stage === 1 ? undefined : 'primary'} type="submit" disabled=${stage === 3 && unsure}>${t(stage === 3 ? 'remember' : 'next')}<//>`;

  return html`
    <${Dialog} title=${t('lineUpTitle')} onClose=${onClose} onSubmit=${next} actions=${actions}>
      <ol class="print-stages">
        ${[1, 2, 3].map(n => html`<li aria-current=${n === stage ? 'step' : undefined}>${tt(`stage-${n}`)}</li>`)}
      </ol>
      ${stage === 1 && html`
        <p>${t('lineUpWhy')}</p>
        <${TestSheet} sheet=${sheet} plan=${plan} primary />
        <${Steps} steps=${plan.data?.steps} />
        <p class="hint">${byHand && t('noteTheWay')} ${t('checkSize')}</p>`}
      ${stage === 2 && html`
        <p>${t('holdUp')}</p>
        <div class="print-ink">
          <${Choices} label=${t('whereDot')} value=${read.dot} onChange=${set('dot')}
            options=${['A', 'B'].map(value => ({value, label: t('inCircle', {name: value}), picture: dotDrawing(value)}))} />
          ${unanswered(read.dot)}
        </div>
        ${byHand && html`
          <div>
            <${Choices} label=${t('howPut')} value=${read.put} onChange=${set('put')} options=${['over', 'same'].map(value => ({value, label: tt(`put-${value}`)}))} />
            ${unanswered(read.put)}
          </div>`}
        <div class="print-reading">${scaleDrawing()}<p class="hint">${t('readScales')}</p>${number('x')}${number('y')}</div>`}
      ${stage === 3 && html`
        ${!plan.error && html`<${Notice} kind="good">${t('willMove', {x: x ?? '', y: y ?? ''})}<//>`}
        <p>${t('confirm')}</p>
        <${TestSheet} sheet=${sheet} plan=${plan} />`}
    <//>`;
}
