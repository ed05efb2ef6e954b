// The files screen: the text of each file that the game is made of. Its route is source/FILE.

import {Button, Empty, Icon, Loading, Notice, Select} from '../../shared/controls.js';
import {ProblemList, verdict} from '../../shared/problems.js';
import {html, useState} from '../../vendor/preact.js';
import {useLoad} from '../api.js';
import {go, href} from '../router.js';
import {Editor} from './editor.js';
import {t} from './words.js';

/** @typedef {{id: string, name: string, file: string, locked: '' | 'inherited' | 'bundled' | 'workbook' | 'large' | 'encoding'}} File */
/** @typedef {File & {text: string, digest: string, files: File[], problems: import('../../shared/live.js').NoteList}} Source */
/** @typedef {import('../../shared/live.js').Note} Note */

/** @param {import('../main.js').ScreenProps} props */
export default function SourceScreen({game, args: [id = '']}) {
  const {data, error} = /** @type {{data?: Source, error?: Error}} */ (useLoad(`games/${game.id}/source?${new URLSearchParams({file: id})}`));
  const [sought, seek] = useState(/** @type {Note | undefined} */ (undefined));
  if (error && !data) return html`<${Empty} icon="triangle-alert" title=${error.message} />`;
  if (!data) return html`<${Loading} />`;
  const {files, problems, locked} = data;
  /** @param {string} id */
  const open = id => go(href(game.id, 'source', id));
  /** @param {Note} note */
  const action = note => {
    const file = files.find(({file}) => file === note.file);
    return file && note.line > 0 && html`
      <${Button} size="small" onClick=${() => {
        seek({...note});
        if (file.id !== data.id) open(file.id);
      }}>${file.id !== data.id && `${file.name} · `}${t('show', {n: note.line})}<//>`;
  };
  const {kind, icon, text} = verdict(problems);
  return html`
    <div class="source">
      <nav class="side-list" aria-label=${t('files')}>
        <div>
          ${files.map((file, i) => {
            const inherited = file.locked === 'inherited';
            const count = problems.notes.filter(note => note.file === file.file && note.severity !== 'notice');
            return html`
              ${(i === 0 || inherited !== (files[i - 1].locked === 'inherited')) && html`<h2>${t(inherited ? 'inherited' : 'own')}</h2>`}
              <a key=${file.id} href=${href(game.id, 'source', file.id)} aria-current=${file.id === data.id || undefined}>
                <${Icon} name=${file.locked ? 'lock' : /\.(csv|tsv|xlsx|ods)$/i.test(file.name) ? 'file-spreadsheet' : 'file-text'} />
                <span dir="auto">${file.name}</span>
                ${count.length > 0 && html`<span class="badge ${count[0].severity}">${count.length}</span>`}
              </a>`;
          })}
        </div>
      </nav>
      <div class="source-file">
        <div class="side-choice">
          <${Select} label=${t('file')} hideLabel value=${data.id} options=${files.map(file => ({value: file.id, label: file.name}))} onChange=${open} />
        </div>
        ${locked === 'workbook' || locked === 'large' ? html`
          <${Empty} icon="file-spreadsheet" title=${data.name}><p>${t(`locked-${locked}`)}</p><//>` : html`
          ${locked && html`<${Notice} icon="lock">${t(`locked-${locked}`)}<//>`}
          <${Editor} key="${data.id}/${locked}" source=${data} sought=${sought} />`}
        <section class="source-problems" aria-label=${t('problems')}>
          <header><span class="badge ${kind}"><${Icon} name=${icon} />${text}</span>${!locked && html`<span class="hint">${t('leave')}</span>`}</header>
          ${problems.notes.length > 0 && html`<div tabindex="0"><${ProblemList} problems=${problems} action=${action} /></div>`}
        </section>
      </div>
    </div>`;
}
