// The rules screen: one section at a time, beside the pages of the booklet. Its route is rules/KEY.

import {Button, Empty, Icon, Loading, Select, TextField} from '../../shared/controls.js';
import {Dialog} from '../../shared/dialogs.js';
import {Picture} from '../../shared/picture.js';
import {ProblemList} from '../../shared/problems.js';
import {html, useLayoutEffect, useRef, useState} from '../../vendor/preact.js';
import {useLoad} from '../api.js';
import {Problems} from '../design/design.js';
import {go, href} from '../router.js';
import {save} from '../saving.js';
import {SectionEditor, stateOf, titleOf} from './section.js';
import {t} from './words.js';

/**
 * `page` counts from 0, and is -1 if unknown. `lines` are the first and last in the game's own file, or 0.
 * @typedef {{key: string, level: number, title: string, text: string, onBack: boolean, inherited: boolean, removed: boolean,
 *   changed: boolean, page: number, lines: [number, number]}} Section
 */
/** @typedef {{look: string, width: number, height: number}} Page */
/**
 * @typedef {{file: string, digest: string, named: boolean, sections: Section[], pages: Page[], names: [string, string][],
 *   problems: import('../../shared/live.js').NoteList}} Rules
 */

/** @param {import('../main.js').ScreenProps} props */
export default function RulesScreen({game, args: [key]}) {
  const {data, error} = /** @type {{data?: Rules, error?: Error}} */ (useLoad(`games/${game.id}/rules`));
  const [naming, setNaming] = useState(/** @type {{section?: Section} | undefined} */ (undefined));
  // Half-typed text can keep the rules from being read. The last that could be then stay on show.
  const sound = useRef(/** @type {Rules | undefined} */ (undefined));
  if (error && !data) return html`<${Empty} icon="triangle-alert" title=${error.message} />`;
  if (!data) return html`<${Loading} />`;
  const unreadable = data.sections.length === 0 && data.problems.errors > 0 && data.named;
  if (!unreadable) sound.current = data;
  const {sections, pages} = sound.current ?? data;
  /** @param {string} key */
  const open = key => go(href(game.id, 'rules', key), {replace: true});

  if (sections.length === 0) {
    return unreadable ? html`
      <${Empty} icon="triangle-alert" title=${t('unreadable')}>
        <div class="rules-faults"><${ProblemList} problems=${data.problems} /></div>
        <${Button} kind="primary" href=${href(game.id, 'source', data.file)}>${t('openFiles')}<//>
      <//>` : html`
      <${Empty} icon="book-open" title=${t('none')}>
        <p>${t('noneAdvice')}</p>
        <${Button} kind="primary" icon="pencil" onClick=${() => save('rules', {action: 'add', title: t('firstHeading'), text: t('firstText')})}>${t('start')}<//>
      <//>`;
  }
  const section = sections.find(other => other.key === key) ?? sections[0];
  const overlay = sections.some(other => other.inherited);
  const top = Math.min(...sections.map(({level}) => level || 6));
  const add = html`<${Button} size="small" icon="plus" onClick=${() => setNaming({})}>${t('add')}<//>`;
  return html`
    <div class="rules">
      <nav class="side-list" aria-label=${t('sections')}>
        <div>
          ${sections.map((other, i) => html`
            ${other.onBack && !sections[i - 1]?.onBack && html`<h2>${t('backCover')}</h2>`}
            <a key=${other.key} href=${href(game.id, 'rules', other.key)} aria-current=${other === section || undefined}
              class=${other.level > top ? 'minor' : undefined}>
              <${other.removed ? 's' : 'span'} dir="auto">${titleOf(other)}<//>
              ${stateOf(other, overlay) && !other.removed && html`<span role="img" aria-label=${stateOf(other, overlay)}><${Icon} name="pencil" /></span>`}
            </a>`)}
        </div>
        ${add}
      </nav>
      <div class="rules-writing">
        <div class="side-choice">
          <${Select} label=${t('section')} hideLabel value=${section.key} onChange=${open}
            options=${sections.map(other => ({value: other.key, label: (other.level > top ? '\u2003' : '') + titleOf(other)}))} />
          ${add}
        </div>
        <${SectionEditor} key=${section.key} section=${section} rules=${data} overlay=${overlay} onRename=${() => setNaming({section})} />
      </div>
      <div class="design-table">
        <${Booklet} base="games/${game.id}/" pages=${pages} section=${section} />
        <${Problems} problems=${data.problems} />
      </div>
    </div>
    ${naming && html`<${Naming} section=${naming.section} onDone=${open} onClose=${() => setNaming(undefined)} />`}`;
}

/** @param {{base: string, pages: Page[], section: Section}} props */
function Booklet({base, pages, section: {key, page, onBack}}) {
  const scroller = useRef(/** @type {HTMLElement | null} */ (null));
  const shown = page < 0 && onBack ? pages.length - 1 : page;
  useLayoutEffect(() => scroller.current?.children[shown]?.scrollIntoView({block: 'start'}), [key, shown]);
  return html`
    <div ref=${scroller} class="rules-pages" role="region" aria-label=${t('booklet')} tabindex="0">
      ${pages.map((shape, i) => html`<${Picture} key=${i} base=${base} label=${t('page', {n: i + 1})} ...${shape} />`)}
    </div>`;
}

/** Asks for the heading of a new section, or of one that is renamed. @param {{section?: Section, onDone: (key: string) => void, onClose: () => void}} props */
function Naming({section, onDone, onClose}) {
  const [title, setTitle] = useState(section?.title ?? '');
  const [refusal, setRefusal] = useState('');
  const submit = () => {
    const change = section ? {action: 'rename', key: section.key, was: section.text} : {action: 'add', text: t('firstText')};
    save('rules', {...change, title}, {
      onSaved: ({key}) => [onClose(), onDone(key)],
      onRefused: fault => setRefusal(fault.reason === 'taken' ? t('taken') : fault.message),
    });
  };
  return html`
    <${Dialog} title=${t(section ? 'rename' : 'add')} onClose=${onClose} onSubmit=${submit} actions=${html`
      <${Button} onClick=${onClose}>${t('cancel')}<//>
      <${Button} kind="primary" type="submit" disabled=${!title.trim()}>${t(section ? 'rename' : 'addIt')}<//>`}>
      <${TextField} label=${t('heading')} autofocus placeholder=${t('headingExample')} value=${title} onInput=${setTitle}
        problems=${refusal ? [{message: refusal}] : []} />
    <//>`;
}
