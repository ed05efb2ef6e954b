import {Empty} from '../../shared/controls.js';
import {html} from '../../vendor/preact.js';
import {t} from './words.js';

export default function Design() {
  return html`<${Empty} title=${t('empty')} />`;
}
