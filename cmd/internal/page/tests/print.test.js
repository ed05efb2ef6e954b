import assert from 'node:assert/strict';
import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {t as stepWords} from '../files/shared/steps/words.js';
import {root, start, until} from './harness.js';

/** @typedef {Awaited<ReturnType<typeof start>>} App */

/** Waits for the plan of the latest choices. @param {App} app */
const planned = app => until(() => app.page.evaluate(() => new Promise(frame => requestAnimationFrame(frame))
  .then(() => !!document.querySelector('.print-result[aria-busy=false]'))), 'the plan');

/** @param {App} app @param {string} title */
const download = async (app, title) => (await planned(app), app.download(`Download: ${title}`));

/** @param {App} app @param {{name: string, bytes: Buffer}} file @param {...string} args */
function assertBuilt(app, {name, bytes}, ...args) {
  app.run(...args, '-o', '../out');
  assert.ok(bytes.equals(readFileSync(join(app.folder, '../out', name))), `${name} differs from the command's`);
}

test('every step of package plan has its words', () => {
  const dir = join(root, 'cmd/internal/plan');
  const source = readdirSync(dir).filter(name => /(?<!_test)\.go$/.test(name)).map(name => readFileSync(join(dir, name), 'utf8')).join('');
  const steps = [...source.matchAll(/[^.\w]step\("([\w-]+)"/g)].map(match => match[1]);
  assert.ok(steps.includes('long-edge'));
  assert.deepEqual(steps.filter(step => !(step in stepWords.table)), []);
});

test('a bundled game is lined up and printed as the command prints it, and nothing else is written', async t => {
  const app = await start(t, {route: '#/game/mansion/print'});
  await app.see('Flip on long edge');
  await app.accessible();
  await app.screenshot('print');
  await app.select('Language of the cards', 'vi');
  for (const choice of ['Letter', 'Turn by hand', 'Save ink', 'Line up fronts and backs']) await app.click(choice);
  assertBuilt(app, await app.download('Download the test sheet'), 'calibrate', '--paper', 'letter', '--sides', 'manual');
  await app.screenshot('print-calibration-1');
  await app.click('Next');
  await app.type('Number on the X scale', 'left');
  await app.click('Next');
  await app.see('Type a number');
  await app.type('Number on the X scale', '−1,5');
  await app.type('Number on the Y scale', '2');
  for (const choice of ['In circle B', 'Same side up']) await app.click(choice);
  await app.accessible();
  await app.screenshot('print-calibration-2');
  await app.click('Next');
  await app.see('moved -1.5 mm right and 2 mm down');
  await app.screenshot('print-calibration-3');
  assert.match(app.run('settings'), /No printer settings/);
  await app.click('Remember for this printer');
  await app.see('Remembered');
  assert.match(app.run('settings'), /--paper letter\s+--sides manual\s+--back-offset -1.5,2\s+--reverse-backs\s+--turn-backs/);
  await app.see('already in reverse order and upside down');
  assertBuilt(app, await download(app, 'Backs of the cards'), 'build', 'mansion', '--lang', 'vi', '--low-ink');
  await download(app, 'Fronts of the cards');
  await app.screenshot('print-by-hand');

  await app.click('One picture of the whole game');
  assertBuilt(app, await app.download('Download'), 'export', 'overview', 'mansion', '--lang', 'vi');
  await app.accessible();
  assert.deepEqual(readdirSync(app.folder), []);
});

test('only what changed is printed again, and an error leads to its card', async t => {
  const deck = (/** @type {string} */ name) => `extends: mansion\nsets:\n  rooms:\n    cards:\n      study: {name: ${name}}\n`;
  const app = await start(t, {files: {'ours/deck.yaml': deck('Den')}, route: '#/game/ours/print'});
  await app.click('Only what differs from');
  await app.see('Study → Den');
  assertBuilt(app, await download(app, 'Cards'), 'build', 'ours', '--changed-since', 'mansion');
  await app.click('The whole game');
  await download(app, 'Cards');
  await app.click('Only what changed since my last download');
  await app.see('No card has changed');

  app.write('ours/deck.yaml', deck('Attic'));
  await app.see('Den → Attic');
  const cards = await download(app, 'Cards');
  await download(app, 'Rules booklet');
  await until(() => app.read('ours/printed/en-manifest.json').includes('Attic'));
  assert.ok(cards.bytes.equals((await download(app, 'Cards')).bytes), 'the changes can be downloaded again');
  await app.accessible();
  await app.screenshot('print-changes');

  app.write('ours/deck.yaml', deck('A very long name '.repeat(20)));
  await app.see('or the game would print wrongly');
  assert.equal(await app.page.$('[data-download]'), null);
  await app.accessible();
  await app.screenshot('print-error');
  await app.click('A very long name');
  await until(() => app.page.url().endsWith('cards/rooms/study'));
});
