import assert from 'node:assert/strict';
import {test} from 'node:test';
import {appHint, rewording} from '../files/app/advice.js';

test('a hint names the controls of the app, and no flag or command', () => {
  for (const [hint, wanted] of [
    ['use a larger --paper, or build without --box', 'use larger paper, or leave out the box'],
    ['use --paper a3, or build without --box', 'use paper a3, or leave out the box'],
    ['use --margin 4mm or less, or a larger --paper', 'use a margin of 4mm or less, or larger paper'],
    ['use --sides manual, or a larger --paper', 'choose “Turn by hand”, or larger paper'],
    ['print with --gap 4, or keep the pattern clear of its edge', 'keep the pattern clear of its edge'],
    ['move the file into the folder, or allow a wider folder with --root', 'move the file into the folder'],
    ['did you mean "oak"? "pnpress icons WORD" searches the icons', 'did you mean "oak"? click a card’s icon to search for another'],
    ['if it is, use --copies-column "N"; if not, --copies-column none', ''],
    ['delete that line, and pnpress will use its own rule', 'delete that line, and pnpress will use its own rule'],
  ]) assert.equal(appHint(hint), wanted);
});

test('only problems lose the path of the folder', () => {
  const text = '/games/ours/art/a.png is missing';
  const sent = JSON.stringify({text, notes: [{message: text, hint: '', place: '/games/ours/rules.md:3', file: '/games/ours/rules.md'}]});
  assert.deepEqual(JSON.parse(sent, rewording('/games/ours')),
    {text, notes: [{message: 'art/a.png is missing', hint: '', place: 'rules.md:3', file: '/games/ours/rules.md'}]});
});
