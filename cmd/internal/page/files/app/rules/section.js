// The text of one section.

import {Button, Notice} from '../../shared/controls.js';
import {toast} from '../../shared/dialogs.js';
import {useStore} from '../../shared/store.js';
import {html, useRef, useState} from '../../vendor/preact.js';
import {MarkupInput} from '../inputs/text.js';
import {resets, save, undo, unsaved} from '../saving.js';
import {t} from './words.js';

/** @typedef {import('./rules.js').Section} Section */

/** Icons in a heading are spelt as <name>. @param {Section} section */
export const titleOf = ({title, onBack}) => title.replace(/<[\w-]+>/g, '').trim() || title || t(onBack ? 'backCover' : 'opening');

/** @param {Section} section @param {boolean} overlay */
export const stateOf = ({removed, changed, inherited}, overlay) => (removed ? t('removed') : changed ? t('changed') : overlay && !inherited ? t('yours') : '');

/**
 * What is typed stays as it is typed, for as long as the file is as these saves left it: the server may read a part of it
 * as another section, or not at all. `at` finds it in the file, and `digests` are those that a late answer may still have.
 * @param {Section} section @param {string} digest
 */
function useDraft(section, digest) {
  const draft = useRef(/** @type {{text: string, was: string, at?: {digest: string}, digests: Set<string>, epoch: number} | undefined} */ (undefined));
  const [, redraw] = useState({});
  const key = `rules/${section.key}`;
  const epoch = useStore(resets);
  if (draft.current && !unsaved(key) && (draft.current.epoch !== epoch || !draft.current.digests.has(digest))) draft.current = undefined;
  else if (draft.current?.at?.digest === digest) draft.current.digests = new Set([digest]);
  /** @param {string} text */
  const type = text => {
    const mine = (draft.current ??= {text, was: section.text, digests: new Set([digest]), epoch});
    mine.text = text;
    redraw({});
    save('rules', overruled => ({
      action: 'write', key: section.key, title: titleOf(section), text, group: key,
      ...overruled ? {was: overruled.theirs} : {was: mine.was, at: mine.at},
    }), {key, mine: text, onSaved: ({at}) => Object.assign(mine, {was: text, at}).digests.add(at.digest)});
  };
  return {text: draft.current?.text ?? section.text, typing: !!draft.current, type};
}

/** @param {{section: Section, rules: import('./rules.js').Rules, overlay: boolean, onRename: () => void}} props */
export function SectionEditor({section, rules, overlay, onRename}) {
  const {text, typing, type} = useDraft(section, rules.digest);
  const title = titleOf(section);
  /** @param {'remove' | 'restore'} action */
  const act = action => save('rules', overruled => ({action, key: section.key, was: overruled ? overruled.theirs : section.text}), {
    onSaved: () => {
      resets.set(resets.value + 1);
      if (action === 'remove') toast(t('removedIt', {title}), {action: {label: t('undo'), run: undo}});
    },
  });
  const [first, last] = section.lines;
  const problems = rules.problems.notes.filter(({file, line}) => rules.file && file.replaceAll('\\', '/').endsWith(`/${rules.file}`) &&
    (rules.sections.length === 0 || (line >= first && line <= last)));
  const state = stateOf(section, overlay);
  const help = [['- …', t('helpList')], ['### …', t('helpHeading')], ['> [!TIP]', t('helpTip')], ['{{components}}', t('helpComponents')]];
  if (section.inherited) help.push(['{{inherited}}', t('helpInherited')]);
  return html`
    <header>
      <h2 dir="auto">${title}</h2>
      ${state && html`<span class="badge ${section.removed ? '' : 'accent'}">${state}</span>`}
    </header>
    ${section.removed && html`<${Notice}>${t(section.changed ? 'isRemoved' : 'underRemoved')}<//>`}
    ${(!section.removed || typing) && html`
      <${MarkupInput} label=${t('text')} long value=${text} onInput=${type} problems=${problems}
        inserts=${rules.names.map(([value, label]) => ({value, label}))} />`}
    <div class="row">
      ${section.changed && html`<${Button} size="small" icon="rotate-ccw" onClick=${() => act('restore')}>${t('restore')}<//>`}
      ${!section.inherited && section.level > 0 && html`<${Button} size="small" icon="pencil" onClick=${onRename}>${t('rename')}<//>`}
      ${!section.removed && section.level > 0 && html`<${Button} size="small" kind="danger" icon="trash-2" onClick=${() => act('remove')}>${t('remove')}<//>`}
    </div>
    <details class="rules-help">
      <summary>${t('help')}</summary>
      <p>${t('helpParagraph')}</p>
      <dl>${help.map(([written, meaning]) => html`<dt><code>${written}</code></dt><dd>${meaning}</dd>`)}</dl>
    </details>`;
}
