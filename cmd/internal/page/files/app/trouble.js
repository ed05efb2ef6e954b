// What the frame asks when a save cannot be made as it is.

import {Button, Notice} from '../shared/controls.js';
import {Dialog, toast} from '../shared/dialogs.js';
import {Store, useStore} from '../shared/store.js';
import {html} from '../vendor/preact.js';
import {lost} from './connection.js';
import {useHand} from './home/hand.js';
import {MakeMine} from './home/start.js';
import {go, href, route} from './router.js';
import {giveUp, latest, retry, status} from './saving.js';
import {t} from './words.js';

/** Set it to offer the user a game of their own, made from the open bundled one. */
export const makingMine = new Store(false);

/** Whether the user has put a failure aside, to go on typing or to copy their text. */
export const troubleHidden = new Store(false);
status.listen(() => status.value.state === 'saving' && troubleHidden.set(false));
lost.listen(() => !lost.value && status.value.fault?.kind === 'lost' && retry());

export function SavingTrouble() {
  const {fault, job} = useStore(status);
  const hidden = useStore(troubleHidden);
  if (useStore(makingMine) || fault?.kind === 'read-only') return html`<${MakeOpenGameMine} />`;
  if (!fault || !job || hidden) return null;
  const hide = () => troubleHidden.set(true);
  if (fault.kind !== 'conflict') {
    return html`
      <${Dialog} key="failed" title=${t('failed')} onClose=${hide} actions=${html`
        <${Button} kind="danger" onClick=${giveUp}>${t('discard')}<//>
        <${Button} kind="primary" onClick=${() => retry()}>${t('retry')}<//>`}>
        <${Notice} kind="error">${fault.message}<//>
        <p tabindex="-1" autofocus>${t(fault.kind === 'lost' ? 'failedLost' : 'failedAdvice')}</p>
      <//>`;
  }
  if (job.action === 'undo' || job.action === 'redo') {
    return html`
      <${Dialog} key="history" title=${t('conflict')} onClose=${giveUp} actions=${html`<${Button} kind="primary" onClick=${giveUp}>${t('leave')}<//>`}>
        <p>${t('conflictUndo', {file: fault.file ?? ''})}</p>
      <//>`;
  }
  const comparable = typeof fault.theirs === 'string' && job.mine !== undefined;
  const mine = latest(job).mine;
  /** @param {string} label @param {string | undefined} text */
  const version = (label, text) => html`<div><h3>${label}</h3><p dir="auto" tabindex="0">${text || html`<i class="muted">${t('nothing')}</i>`}</p></div>`;
  // The text takes the focus, so that a space or Enter that was meant for the field chooses nothing.
  return html`
    <${Dialog} key="conflict" title=${t('conflict')} onClose=${hide} actions=${html`
      <${Button} onClick=${giveUp}>${t('useTheirs')}<//>
      <${Button} kind="primary" onClick=${() => retry()}>${t('keepMine')}<//>`}>
      <p tabindex="-1" autofocus>${t('conflictAdvice', {file: fault.file ?? ''})}</p>
      ${comparable && html`<div class="versions">${version(t('theirs'), fault.theirs)}${version(t('mine'), mine)}</div>`}
    <//>`;
}

function MakeOpenGameMine() {
  const {id = '', screen, args} = route.value;
  const hand = useHand(`games/${id}/hand`);
  const close = () => {
    makingMine.set(false);
    if (status.value.fault?.kind === 'read-only') giveUp();
  };
  /** @param {string} mine */
  const made = mine => {
    makingMine.set(false);
    go(href(mine, screen, ...args), {replace: true});
    retry(mine);
    toast(t('madeMine'));
  };
  // A translator has chosen a language already.
  return html`<${MakeMine} id=${id} hand=${hand} languages=${screen === 'translate' ? [] : undefined}
    interrupted=${!makingMine.value} onMade=${made} onClose=${close} />`;
}

export function Lost() {
  return useStore(lost) && html`<aside class="lost"><${Notice} kind="error" icon="power"><b>${t('lost')}</b> ${t('lostAdvice')}<//></aside>`;
}
