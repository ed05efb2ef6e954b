// What surrounds the pictures: the languages, the downloads and the verdict.

import {byId, count, element, languageName, reconcile, setText} from './dom.js';
import {showNotes, tileOf} from './notes.js';

export function showLanguages({languages, editions}) {
  const [first = '', second = ''] = editions.map(edition => edition.language);
  const fill = (select, tags, chosen, name) => {
    reconcile(select, tags, tag => tag, tag => new Option(name(tag), tag));
    select.value = chosen;
    select.disabled = languages.length === 0;
  };
  fill(byId('first'), languages, first, languageName);
  fill(byId('second'), ['', ...languages.filter(tag => tag !== first)], second,
    tag => tag ? `beside ${languageName(tag)}` : 'Compare with…');
}

// showFiles lists the PDFs of each edition. One that has none has errors.
export function showFiles(editions) {
  const files = editions.flatMap(({language, files}) => files.map(file => ({
    ...file, language, address: `/file/${encodeURIComponent(language)}/${encodeURIComponent(file.name)}`,
  })));
  reconcile(byId('files'), files, file => file.address, file => {
    const link = element('a', 'file', element('span', 'name'), element('span', 'quiet'));
    link.href = file.address;
    link.download = file.name;
    return link;
  }, (link, file) => {
    setText(link.firstChild, `${file.label.replaceAll('-', ' ')} PDF${editions.length > 1 ? `, ${file.language}` : ''}`);
    setText(link.lastChild, file.contents);
    link.title = file.printing && `Print ${file.printing.replace(/\n(?! +\d\.) */g, ' ')}.`;
  });
  const faulty = editions.filter(edition => edition.files.length === 0).map(edition => languageName(edition.language));
  byId('no-files').hidden = files.length > 0 && faulty.length === 0;
  setText(byId('no-files'), `Mend the errors to get the PDFs${files.length > 0 ? ` in ${faulty[0]}` : ''}.`);
}

// unseen holds the errors that have no card to appear beside, and so open the list when they are new.
let unseen = new Set();

// showProblems shows a view's problems, with those of its sheets and rules.
export function showProblems(view, printing) {
  const lists = view.broken || !printing ? [view.problems] : [view.problems, printing];
  const notes = ['error', 'warning', 'notice'].flatMap(severity =>
    lists.flatMap(list => list.notes).filter(note => note.severity === severity));
  const total = kind => lists.reduce((sum, list) => sum + list[kind], 0);
  const counts = [
    [total('errors'), 'error'], [total('warnings'), 'warning'],
    [notes.filter(note => note.severity === 'notice').length, 'notice'],
  ].filter(([n]) => n > 0);
  showVerdict(counts[0]?.[1] ?? 'good', counts.map(([n, noun]) => count(n, noun)).join(', ') || 'No problems');

  document.body.classList.toggle('broken', view.broken);
  byId('broken').hidden = !view.broken;
  setText(byId('broken-advice'), `Mend this and save.${view.editions.length > 0 ? ' Below is the last version that worked.' : ''}`);
  showNotes(byId('broken-notes'), view.broken ? notes : [], true);

  const listed = view.broken ? [] : notes;
  showNotes(byId('notes'), listed, true);
  const more = total('errors') + total('warnings') - notes.filter(note => note.severity !== 'notice').length;
  byId('more').hidden = more <= 0;
  setText(byId('more'), `And ${more} more, which “pnpress check” lists.`);

  const before = unseen;
  unseen = new Set(listed.filter(note => note.severity === 'error' && !inSight(tileOf(note.card))).map(note => note.message));
  openProblems(!byId('problems').hidden || [...unseen].some(message => !before.has(message)));
}

function inSight(node) {
  const box = node?.getBoundingClientRect();
  return box && box.bottom > 100 && box.top < innerHeight - 100;
}

export function showVerdict(kind, text) {
  byId('status').className = kind;
  setText(byId('verdict'), text);
}

// openProblems opens or closes the list of problems. An empty one stays closed.
export function openProblems(open) {
  open &&= byId('notes').children.length > 0;
  byId('problems').hidden = !open;
  byId('status').setAttribute('aria-expanded', open);
}
