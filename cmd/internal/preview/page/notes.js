// Problems, each with its place, source line and hint.

import {element, goTo, languageName, reconcile} from './dom.js';

export const tileOf = ref => document.querySelector(`.tile[data-key="${CSS.escape(`card:${ref}`)}"]`);

// showNotes lists notes in a node. If linked, each of a card that is on show leads to it.
export function showNotes(parent, notes, linked) {
  const leads = note => Boolean(linked && note.card && tileOf(note.card));
  reconcile(parent, notes, note => JSON.stringify([note, leads(note)]), note => {
    const node = element('div', `note ${note.severity}`,
      element('p', 'message', element('strong', '', note.severity), ' ', note.message));
    const about = [note.place, linked && !leads(note) && note.card, note.language && editionName(note.language), note.code];
    const place = element('p', 'place', about.filter(Boolean).join(' · '));
    if (leads(note)) {
      const link = element('button', 'link', `Show ${note.card}`);
      link.addEventListener('click', () => goTo(tileOf(note.card), 'center'));
      place.append(link);
    }
    node.append(place);
    if (note.before || note.at || note.after) {
      node.append(element('pre', '', element('span', 'line', String(note.line)),
        element('code', '', note.before, element('mark', '', note.at), note.after)));
    }
    if (note.hint) node.append(element('p', 'hint', element('strong', '', 'Hint'), ' ', note.hint));
    return node;
  });
}

// The pseudo-language has the region XA.
const editionName = tag => languageName(tag.endsWith('-XA') ? 'pseudo' : tag);
