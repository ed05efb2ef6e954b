// CodeMirror on one file. It keeps no history of its own: undo is the game's.

import {Notice} from '../../shared/controls.js';
import {language} from '../../shared/language.js';
import {useStore} from '../../shared/store.js';
import * as cm from '../../vendor/codemirror.js';
import {html, useLayoutEffect, useRef, useState} from '../../vendor/preact.js';
import {resets, save, unsaved} from '../saving.js';
import {look} from './look.js';
import {t} from './words.js';

/** @typedef {import('./source.js').Source} Source */
/** @typedef {import('./source.js').Note} Note */

/** Marks a change that came from the file, and so is not saved. */
const fromFile = cm.Annotation.define();
const wording = new cm.Compartment();
/** A pause of this many milliseconds ends a step of undo. */
const pause = 2000;
const searchWords = /** @type {const} */ (['Find', 'Replace', 'next', 'previous', 'all', 'match case', 'regexp', 'by word', 'replace', 'replace all', 'close']);

/** @param {string} name */
const worded = name => [
  cm.EditorView.contentAttributes.of({'aria-label': t('content', {name}), tabindex: '0'}),
  cm.EditorState.phrases.of(Object.fromEntries(searchWords.map(word => [word, t(word)]))),
];

/** @param {{source: Source, sought?: Note}} props */
export function Editor({source, sought}) {
  const {id, name} = source;
  const key = `source/${id}`;
  const host = useRef(/** @type {HTMLElement | null} */ (null));
  const editor = useRef(/** @type {cm.EditorView | undefined} */ (undefined));
  // digest is of the file as this editor last read or saved it, and earlier has those that a late answer may still show.
  const {current: file} = useRef({digest: source.digest, earlier: new Set(), typedAt: 0, group: ''});
  const [refusal, setRefusal] = useState('');

  /** @param {string} text */
  const write = text => {
    if (Date.now() - file.typedAt > pause) file.group = `${key}/${Date.now()}`;
    file.typedAt = Date.now();
    const {group} = file;
    save('source', overruled => ({file: id, text, group, was: overruled ? overruled.theirs : file.digest}), {
      key, onRefused: fault => setRefusal(fault.message),
      onSaved: ({digest}) => {
        file.earlier.add(file.digest);
        file.digest = digest;
        setRefusal('');
      },
    });
  };

  useLayoutEffect(() => {
    // Only in a shadow root may CodeMirror style itself, under the page's security policy.
    const root = /** @type {HTMLElement} */ (host.current).attachShadow({mode: 'open'});
    const view = (editor.current = new cm.EditorView({
      root, parent: root, doc: source.text,
      extensions: [
        look, wording.of(worded(name)), cm.lineNumbers(), cm.lintGutter(), cm.drawSelection(), cm.highlightActiveLine(), cm.highlightActiveLineGutter(),
        cm.bracketMatching(), cm.search({top: true}), cm.EditorView.lineWrapping, cm.EditorState.readOnly.of(!!source.locked),
        /\.md$/i.test(name) ? cm.markdown() : /\.(ya?ml|json)$/i.test(name) ? cm.yaml() : [],
        /\.tsv$/i.test(name) ? cm.keymap.of([{key: 'Tab', run: view => (view.dispatch(view.state.replaceSelection('\t')), true)}]) : [],
        cm.keymap.of([...cm.defaultKeymap, ...cm.searchKeymap, ...source.locked ? [] : [cm.indentWithTab]]),
        cm.EditorState.changeFilter.of(change => !source.locked || !!change.annotation(fromFile)),
        cm.EditorView.updateListener.of(({docChanged, transactions, state}) => {
          if (docChanged && !transactions.some(change => change.annotation(fromFile))) write(state.doc.toString());
        }),
      ],
    }));
    const stop = resets.listen(() => {
      file.earlier.clear();
      file.typedAt = 0;
      setRefusal('');
    });
    return () => {
      stop();
      view.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || unsaved(key) || refusal || (source.digest !== file.digest && file.earlier.has(source.digest))) return;
    file.earlier.clear();
    file.digest = source.digest;
    view.dispatch({changes: difference(view.state.doc.toString(), source.text), annotations: fromFile.of(true)});
    const notes = source.problems.notes.filter(note => note.file === source.file);
    view.dispatch(cm.setDiagnostics(view.state, notes.map(note => ({
      ...stretchOf(view.state, note), message: [note.message, note.hint].filter(Boolean).join('\n'),
      severity: note.severity === 'error' || note.severity === 'warning' ? note.severity : 'info',
    }))));
  }, [source]);

  useLayoutEffect(() => editor.current?.dispatch({effects: wording.reconfigure(worded(name))}), [useStore(language)]);
  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || sought?.file !== source.file) return;
    const {from} = stretchOf(view.state, sought);
    view.dispatch({selection: {anchor: from}, effects: cm.EditorView.scrollIntoView(from, {y: 'center'})});
    view.focus();
  }, [sought]);

  return html`
    ${refusal && html`<${Notice} kind="error">${t('notSaved', {reason: refusal})}<//>`}
    <div key="editor" class="source-editor" ref=${host} />`;
}

/** The least change that makes one text another, so that the caret and the scrolling stay. @param {string} old @param {string} text */
function difference(old, text) {
  const most = Math.min(old.length, text.length);
  let from = 0, tail = 0;
  while (from < most && old[from] === text[from]) from++;
  while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return {from, to: old.length - tail, insert: text.slice(from, text.length - tail)};
}

/** The word at a problem. Its column counts characters, but in a table cells. @param {cm.EditorState} state @param {Note} note */
function stretchOf({doc}, note) {
  const line = doc.line(Math.min(Math.max(note.line, 1), doc.lines));
  if (note.column < 1 || /\.[ct]sv$/i.test(note.file)) return {from: line.from, to: line.to};
  const before = [...line.text].slice(0, note.column - 1).join('').length;
  return {from: line.from + before, to: line.from + before + (/^.[^\s,:\]}]*/u.exec(line.text.slice(before))?.[0].length ?? 0)};
}
