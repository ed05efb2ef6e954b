// The button that ends the program, and what stands in the page's place afterwards.

import {Button, Empty} from '../shared/controls.js';
import {Dialog} from '../shared/dialogs.js';
import {Store} from '../shared/store.js';
import {t as shared} from '../shared/words.js';
import {html, useState} from '../vendor/preact.js';
import {post} from './api.js';
import {settled, unsaved} from './saving.js';
import {troubleHidden} from './trouble.js';
import {t} from './words.js';

export const ended = new Store(false);

/** @param {{named: boolean}} props named shows its word beside its icon */
export function Quit({named}) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const quit = async () => {
    close();
    if (unsaved()) troubleHidden.set(false);
    await settled();
    await post('quit').catch(() => {}); // it has gone already
    ended.set(true);
  };
  return html`
    <${Button} kind="quiet" icon="power" label=${t('quit')} onClick=${() => setAsking(true)}>${named ? t('quit') : undefined}<//>
    ${asking && html`
      <${Dialog} title=${t('quitTitle')} onClose=${close} onSubmit=${quit} actions=${html`
        <${Button} onClick=${close}>${shared('cancel')}<//>
        <${Button} kind="primary" type="submit" icon="power">${t('quit')}<//>`}>
        <p>${t('quitAdvice')}</p>
      <//>`}`;
}

export const Farewell = () => html`<main><${Empty} icon="check" title=${t('lost')}><p>${t('farewell')}</p><//></main>`;
