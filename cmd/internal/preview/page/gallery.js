// The pictures: groups of tiles, each tile one card or page in every language on show.

import {byId, count, element, goTo, languageName, reconcile, setText} from './dom.js';
import {showGuides} from './guides.js';
import {showNotes} from './notes.js';
import {settings} from './settings.js';

const resolutions = [48, 96, 144, 192, 288, 384, 576]; // those that the server draws

// showGallery draws a part of a view, and returns whether it has anything in it.
export function showGallery(part, view) {
  const zoom = settings.zoom[part] / 100;
  const wanted = 96 * zoom * Math.max(devicePixelRatio, 2);
  const dpi = resolutions.find(dpi => dpi >= wanted) ?? resolutions.at(-1);
  const bleed = part === 'cards' && settings.trim;
  const address = look => `/picture/${look}/${dpi}${bleed ? '?bleed' : ''}`;
  const groups = part === 'cards' ? cardGroups(view) : pageGroups(part, view);

  const stage = byId('stage');
  stage.style.setProperty('--mm', `${zoom * 96 / 25.4}px`);
  stage.classList.toggle('trim', bleed);
  stage.classList.toggle('safe', part === 'cards' && settings.safe);
  stage.classList.toggle('pages', part !== 'cards');
  stage.classList.toggle('paired', view.editions.length > 1);
  reconcile(stage, groups, group => group.key, createGroup, (node, group) => {
    setText(node.querySelector('h2'), group.name);
    setText(node.querySelector('.facts'), group.facts);
    reconcile(node.lastChild, group.tiles, tile => tile.key, createTile, (node, tile) => updateTile(node, tile, address));
  });
  showContents(part === 'cards' ? groups : []);
  return groups.length > 0;
}

// A card that continues has further parts, and not as many in every language.
function partsOf(card) {
  return [card, ...card.further ?? []];
}

function cardGroups({editions, problems, broken}) {
  const notes = new Map();
  for (const note of broken ? [] : problems.notes) notes.set(note.card, [...notes.get(note.card) ?? [], note]);
  const whole = editions.filter(edition => edition.sets.length > 0);
  return (whole[0]?.sets ?? []).map((set, s) => {
    const versions = c => whole.flatMap(({language, sets}) => partsOf(sets[s].cards[c]).map((card, part) => ({language, part, ...card})));
    const isSideways = look => whole.some(({sets}) => sets[s].sideways?.[look]);
    const sizeOf = look => isSideways(look) ? {width: set.height, height: set.width} : set;
    const face = (card, side) => ({
      key: [side, card.language, card.part].filter(Boolean).join(':'), look: card[side], size: sizeOf(card[side]), label: `${card.name}, ${side}`,
      safe: set.safe, guides: set.guides?.[isSideways(card[side]) ? 'sideways' : side],
      caption: [whole.length > 1 && languageName(card.language), side === 'back' && 'back'].filter(Boolean).join(', '),
    });
    const oneBack = set.cards.length > 1 &&
      whole.every(edition => edition.sets[s].cards.flatMap(partsOf).every((card, _, all) => card.back && card.back === all[0].back));
    const tiles = set.cards.map((card, c) => ({
      key: `card:${card.ref}`, name: card.name, ref: card.ref, badge: `×${card.copies}`, notes: notes.get(card.ref) ?? [],
      faces: [
        ...versions(c).map(card => face(card, 'front')),
        ...versions(c).filter(card => settings.backs && !oneBack && card.back).map(card => face(card, 'back')),
      ],
    }));
    const pieces = set.cards.reduce((sum, card) => sum + card.copies * partsOf(card).length, 0);
    if (settings.backs && oneBack) {
      const faces = versions(0).filter(card => card.part === 0).map(card => ({
        ...face({...card, name: set.name}, 'back'), caption: whole.length > 1 ? languageName(card.language) : '',
      }));
      tiles.unshift({key: 'back', name: 'Back of every card', badge: `×${pieces}`, notes: [], faces});
    }
    const facts = [count(set.cards.length, 'card'), count(pieces, 'piece'), sizeName(set)];
    if (set.cards.every(card => card.front && !card.back)) facts.push('no back');
    return {key: `set:${set.id}`, name: set.name, facts: facts.join(' · '), pieces, tiles};
  });
}

function pageGroups(part, {editions}) {
  const longest = editions.map(edition => edition.pages).sort((a, b) => b.length - a.length)[0] ?? [];
  const tiles = longest.map((page, p) => ({
    key: String(p), name: page.label, notes: [],
    faces: editions.filter(edition => edition.pages[p]).map(({language, pages}) => ({
      key: language, look: pages[p].look, size: pages[p], label: page.label,
      caption: editions.length > 1 ? languageName(language) : '',
    })),
  }));
  if (tiles.length === 0) return [];
  const lengths = [...new Set(editions.map(edition => count(edition.pages.length, 'page')))].join(' and ');
  return [{key: part, name: part === 'sheets' ? 'Sheets' : 'Rules', facts: `${lengths} · ${sizeName(longest[0])}`, tiles}];
}

function sizeName({width, height, round}) {
  const mm = length => Number(length.toFixed(1));
  return round ? `${mm(width)} mm round` : `${mm(width)} × ${mm(height)} mm`;
}

function createGroup() {
  const name = element('h2');
  name.dir = 'auto';
  const group = element('section', 'group', element('div', 'heading', name, element('span', 'facts')), element('div', 'tiles'));
  group.tabIndex = -1;
  return group;
}

function createTile() {
  const name = element('span', 'name');
  name.dir = 'auto';
  const caption = element('figcaption', '', name, element('span', 'badge'));
  const tile = element('div', 'tile', element('figure', '', element('div', 'faces'), caption), element('div', 'notes'));
  tile.tabIndex = -1;
  return tile;
}

function updateTile(node, tile, address) {
  const [figure, notes] = node.children;
  const [name, badge] = figure.lastChild.children;
  setText(name, tile.name);
  name.title = tile.ref ?? '';
  setText(badge, tile.badge ?? '');
  reconcile(figure.firstChild, tile.faces, face => face.key, createFace, (node, face) => updateFace(node, face, address));
  showNotes(notes, tile.notes, false);
  node.dataset.severity = tile.notes[0]?.severity ?? '';
}

function createFace() {
  const image = element('img');
  image.loading = 'lazy';
  const paper = element('div', 'paper', image);
  image.addEventListener('load', () => paper.classList.remove('failed'));
  image.addEventListener('error', () => paper.classList.add('failed'));
  return element('div', 'face', element('span', 'caption'), paper);
}

// The browser keeps an image's old picture until the new one has come, so nothing flickers.
function updateFace(node, face, address) {
  const [caption, paper] = node.children;
  const image = paper.firstChild;
  setText(caption, face.caption);
  paper.style.setProperty('--width', face.size.width);
  paper.style.setProperty('--height', face.size.height);
  paper.classList.toggle('round', Boolean(face.size.round));
  paper.style.setProperty('--safe-zone', face.safe ?? 0);
  showGuides(paper, face.size, face.guides);
  paper.classList.toggle('stale', !face.look);
  image.alt = face.label;
  if (face.look && (image.getAttribute('src') !== address(face.look) || paper.classList.contains('failed'))) {
    image.src = address(face.look);
  }
}

function showContents(groups) {
  byId('contents').hidden = groups.length === 0;
  setText(byId('total'), count(groups.reduce((sum, group) => sum + group.pieces, 0), 'piece'));
  reconcile(byId('sets'), groups, group => group.key, ({key}) => {
    const link = element('button', 'row', element('bdi', 'name'), element('span', 'quiet'));
    link.addEventListener('click', () => goTo([...byId('stage').children].find(node => node.dataset.key === key), 'start'));
    return link;
  }, (link, group) => {
    setText(link.firstChild, group.name);
    setText(link.lastChild, String(group.pieces));
  });
}
