// Each kind of user's work, from an empty folder to a download, by clicks and typing alone.

import assert from 'node:assert/strict';
import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {root, start, until} from './harness.js';

/** @typedef {Awaited<ReturnType<typeof start>>} App */

/** A screen must be accessible, and show no flag, command, YAML file or path of the computer. @param {App} app @param {string} name */
async function review(app, name) {
  await app.accessible();
  await app.screenshot(`journey-${name}`);
  const text = await app.page.evaluate(() => document.body.innerText);
  assert.doesNotMatch(text, /(^|\s)--[a-z]|pnpress (build|translate|icons|calibrate)|yaml|msgstr/i);
  assert.ok(!text.includes(app.folder), `${name} shows the folder's path`);
}

/** Downloads a file once the latest choices are planned. @param {App} app @param {string} title */
async function download(app, title) {
  await until(() => app.page.evaluate(() => new Promise(frame => requestAnimationFrame(frame))
    .then(() => !!document.querySelector('.print-result[aria-busy=false]'))), 'the plan');
  return app.download(`Download: ${title}`);
}

/** @param {App} app @param {{name: string, bytes: Buffer}[]} files @param {...string} command */
function assertWrittenBy(app, files, ...command) {
  app.run(...command, '-o', '../out');
  for (const {name, bytes} of files) assert.ok(bytes.equals(readFileSync(join(app.folder, '../out', name))), `${name} differs from the command's`);
}

test('someone prints a bundled game at home', async t => {
  const app = await start(t);
  await app.see('Murder at the Mansion');
  await review(app, 'home');
  await app.click('Print it');
  for (const choice of ['Letter', 'Turn by hand', 'Save ink']) await app.click(choice);
  const files = [await download(app, 'Fronts of the cards'), await download(app, 'Backs of the cards')];
  await app.page.reload(); // the choices stay
  files.push(await download(app, 'Fronts of the rules booklet'), await download(app, 'Backs of the rules booklet'));
  await review(app, 'home-print');
  assert.deepEqual(readdirSync(app.folder), []);
  assertWrittenBy(app, files, 'build', 'mansion', '--paper', 'letter', '--sides', 'manual', '--low-ink');
});

test('a publisher translates a game, and downloads it and its pack', async t => {
  const app = await start(t);
  await app.click('Murder at the Mansion');
  await app.click('Translate');
  await app.type('Find a language', 'german');
  await review(app, 'publisher-languages');
  await app.click('Deutsch');
  await app.type('Translation', 'Mord im Herrenhaus');
  await app.click('Study');
  await app.see('1 of');
  await app.page.keyboard.type('Arbeitszimmer');
  await app.saved();
  await review(app, 'publisher-translate');

  await app.click('Print');
  const files = [await download(app, 'Cards'), await download(app, 'Rules booklet')];
  await app.see('Some texts are not translated yet');
  await review(app, 'publisher-print');
  await app.click('A pack to give to players');
  const pack = await app.download('Download');
  await review(app, 'publisher-pack');
  assert.match(app.run('list', 'my-mansion', '--lang', 'de'), /Arbeitszimmer/);
  assertWrittenBy(app, files, 'build', 'my-mansion', '--lang', 'de');
  assertWrittenBy(app, [pack], 'pack', 'my-mansion', '--lang', 'de');
});

test('a host prints mansion with their own room, photo and language', async t => {
  const app = await start(t);
  await app.see('Murder at the Mansion'); // until then, only the other game's button may work
  await app.click('Make it mine');
  await app.type('Name of your game', 'Nhà bà');
  await app.select('The language that you will write in', 'vi');
  await review(app, 'host-mine');
  await app.click('Make it mine');
  await app.find('Thư Phòng');
  await review(app, 'host-cards');
  await app.click('Add a card to Thẻ Phòng');
  await until(async () => await app.value('Name') === 'New card');
  await app.type('Name', 'Gác xép');
  await app.upload(`${root}docs/images/cards.jpg`);
  await app.find('The point that stays in view');
  await app.saved();
  await review(app, 'host-room');

  await app.click('Print');
  const files = [await download(app, 'Cards'), await download(app, 'Rules booklet')];
  await review(app, 'host-print');
  assert.match(app.run('list', 'nhà-bà'), /Phòng[^]*Gác xép/);
  assert.equal(readdirSync(join(app.folder, 'nhà-bà/art')).length, 1);
  assertWrittenBy(app, files, 'build', 'nhà-bà');
});

test('a designer brings a spreadsheet, corrects a card and prints it', async t => {
  const app = await start(t);
  app.write('../creatures.csv', `Name,Cost,Attack,Defence,Text,Icon,Copies
Ember Fox,2,3,1,"When it attacks, draw a card.",fox-head,3
Old Oak,5,1,8,Your other creatures have +1 defence.,oak,1
`);
  await app.upload('../creatures.csv');
  await app.see('Defence');
  await review(app, 'designer-spreadsheet');
  await app.click('Make the game');
  await app.click('Old Oak');
  await app.type('Name', 'Elder Oak');
  await app.saved();
  await review(app, 'designer-card');
  await app.click('Print');
  const cards = await download(app, 'Cards');
  await review(app, 'designer-print');
  assert.match(app.read('creatures/creatures.csv'), /^("?)Elder Oak\1,5/m); // a save of "Elder " quotes the cell, and quotes are kept
  assertWrittenBy(app, [cards], 'build', 'creatures');
});
