// Keeps the page in step with the server, and with the reader's choices.

import {byId, setText} from './dom.js';
import {showGallery} from './gallery.js';
import {openProblems, showFiles, showLanguages, showProblems, showVerdict} from './panels.js';
import {parts, saveSettings, settings, zooms} from './settings.js';

const nothingToShow = {
  cards: 'This deck has no cards yet.',
  sheets: 'There are no sheets to show.',
  rules: 'This deck has no rules. Write them in a Markdown file, and name it in the deck with “rules: rules.md”.',
};

let shown; // the part and the view that are on the page
let printing; // the latest problems of the sheets and rules
const scrolled = {}; // how far down each part was left

async function fetchView(part) {
  const response = await fetch(`/view/${part}?${new URLSearchParams(settings.languages.map(tag => ['lang', tag]))}`);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

function show(part, view) {
  const before = shown?.part;
  if (before) scrolled[before] = scrollY;
  shown = {part, view};
  const title = view.editions[0]?.title;
  setText(byId('title'), title || 'pnpress preview');
  document.title = title ? `${title} · pnpress preview` : 'pnpress preview';
  byId('empty').hidden = showGallery(part, view) || view.broken;
  setText(byId('empty'), nothingToShow[part]);
  if (before !== part) scrollTo(0, scrolled[part] ?? 0);
  showLanguages(view);
  showPrinting(view);
}

function showPrinting(view) {
  printing = view.printing ?? printing;
  showProblems(view, printing);
  if (view.printing) showFiles(view.editions);
  else if (view.problems.errors > 0 && (view.broken || view.editions.length === 1)) showFiles([]); // without waiting
}

let outdated = false, showing = false, turn = 0;

// refresh asks for one view at a time, so that a run of saves does not pile up work.
async function refresh() {
  outdated = true;
  turn++;
  if (showing) return;
  showing = true;
  try {
    while (outdated) {
      outdated = false;
      const {part} = settings;
      show(part, await fetchView(part));
    }
  } catch {
    showStopped();
    return;
  } finally {
    showing = false;
  }
  if (!shown.view.printing) addPrinting(turn).catch(showStopped);
}

// addPrinting fetches the PDFs and their problems, once the cards' pictures have had a head start.
async function addPrinting(mine) {
  await new Promise(resume => setTimeout(resume, 250));
  const view = mine === turn && await fetchView('files');
  if (mine === turn) showPrinting(view);
}

function showStopped() {
  showVerdict('stopped', 'The preview has stopped');
  byId('files').replaceChildren();
  byId('no-files').hidden = false;
  setText(byId('no-files'), 'Run “pnpress preview” again.');
}

// A hidden page hangs up, since a browser allows only a few connections to one server.
let events;
function listen() {
  events?.close();
  if (document.hidden && shown) return;
  events = new EventSource('/events');
  events.addEventListener('message', refresh);
  events.addEventListener('error', showStopped);
}

function showSettings() {
  document.querySelector(`[name=part][value=${settings.part}]`).checked = true;
  for (const name of ['backs', 'trim', 'safe']) byId(name).checked = settings[name];
  byId('guides').disabled = settings.part !== 'cards';
  setText(byId('zoom'), `${settings.zoom[settings.part]}%`);
}

function choose(changes) {
  Object.assign(settings, changes);
  saveSettings();
  showSettings();
  if (changes.part || changes.languages) refresh();
  else if (shown) keepingPlace(() => showGallery(shown.part, shown.view));
}

// keepingPlace holds the first tile in sight where it is, while the tiles change size.
function keepingPlace(change) {
  const tile = scrollY > 0 && [...document.querySelectorAll('.tile')].find(tile => tile.getBoundingClientRect().bottom > 100);
  const top = tile && tile.getBoundingClientRect().top;
  change();
  if (tile && tile.isConnected) scrollBy(0, tile.getBoundingClientRect().top - top);
}

function zoomBy(steps) {
  const zoom = zooms[zooms.indexOf(settings.zoom[settings.part]) + steps];
  if (zoom) choose({zoom: {...settings.zoom, [settings.part]: zoom}});
}

function toggleProblems() {
  openProblems(byId('problems').hidden);
  byId(byId('broken').hidden ? 'problems' : 'broken').focus();
}

function closeProblems() {
  if (byId('problems').contains(document.activeElement)) byId('status').focus();
  openProblems(false);
}

const shortcuts = {
  1: () => choose({part: parts[0]}), 2: () => choose({part: parts[1]}), 3: () => choose({part: parts[2]}),
  '+': () => zoomBy(1), '=': () => zoomBy(1), '-': () => zoomBy(-1),
  b: () => byId('backs').click(), t: () => byId('trim').click(), s: () => byId('safe').click(),
  p: toggleProblems, escape: closeProblems,
};

document.addEventListener('keydown', event => {
  const action = shortcuts[event.key.toLowerCase()];
  // In a list of languages, typing picks one.
  if (!action || event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement) return;
  event.preventDefault();
  action();
});
document.querySelector('.tabs').addEventListener('change', event => choose({part: event.target.value}));
byId('guides').addEventListener('change', event => choose({[event.target.id]: event.target.checked}));
for (const id of ['first', 'second']) {
  byId(id).addEventListener('change', () => choose({languages: [...new Set([byId('first').value, byId('second').value])].filter(Boolean)}));
}
byId('smaller').addEventListener('click', () => zoomBy(-1));
byId('larger').addEventListener('click', () => zoomBy(1));
byId('status').addEventListener('click', toggleProblems);
byId('close').addEventListener('click', closeProblems);
byId('skip').addEventListener('click', event => {
  event.preventDefault(); // following the link would replace the settings in the address
  byId('stage').focus({preventScroll: true});
});
document.addEventListener('visibilitychange', listen);

showSettings();
listen();
