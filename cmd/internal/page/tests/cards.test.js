import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';
import {root, start, until} from './harness.js';

/** @typedef {Awaited<ReturnType<typeof start>>} App */

const photo = `${root}docs/images/cards.jpg`;

/** Clicks a point of the large picture, given as shares of it. @param {App} app @param {number} x @param {number} y */
async function clickCard(app, x, y) {
  const box = await (await app.page.waitForSelector('.card-parts[data-ready=true]'))?.boundingBox() ?? assert.fail('no picture');
  await app.page.mouse.click(box.x + x * box.width, box.y + y * box.height);
}

/** @param {App} app */
const focused = app => app.page.evaluate(() => document.activeElement?.closest('[data-field]')?.getAttribute('data-field'));

test('a bundled game gets a room of its own, with a photo', async t => {
  const app = await start(t, {route: '#/game/mansion/cards'});
  await app.find('Master Bedroom');
  await app.screenshot('cards-gallery');
  await app.type('Search the cards', 'STUDY');
  await until(() => app.page.evaluate(() => document.querySelectorAll('[data-ref]').length === 1));
  await app.accessible();
  await app.click('Study');

  // The first key asks, and the typing then goes on where it was.
  await clickCard(app, 0.5, 0.42);
  assert.equal(await focused(app), 'name');
  await app.page.keyboard.type('!');
  await app.see('Make this game your own?');
  await app.click('Make it mine');
  await until(async () => app.page.url().includes('my-mansion') && await focused(app) === 'name');
  await app.page.keyboard.type('?');
  await until(() => app.read('my-mansion/deck.yaml').includes('Study!?'));

  await app.click('Add a card');
  await until(async () => await focused(app) === 'name' && await app.value('Name') === 'New card');
  await app.page.keyboard.type('Boat House');
  await app.upload(photo);
  await (await app.find('The point that stays in view')).focus();
  await app.press('ArrowUp');
  await app.press('ArrowLeft');
  await app.saved();
  await app.accessible(); // this also waits for the photo, which moves the fields below it
  await app.click('Remove Rope');
  await app.select('Weapons', 'knife');
  await app.click('Icon: sparkles');
  await app.type('Search the icons', 'sailboat');
  await app.see('3 icons');
  await app.screenshot('cards-icons');
  await app.accessible();
  await app.click('sailboat');
  await until(() => /name: "?Boat House"?\n[^]*sailboat/.test(app.read('my-mansion/deck.yaml')));
  await app.saved();
  assert.match(app.read('my-mansion/deck.yaml'), /weapons: \[poison, knife\][^]*image: art\/[^]*focus: \["?45%"?, "?45%"?\]/);
  await app.screenshot('cards-room');
  await app.accessible();
  assert.match(app.run('list', 'my-mansion'), /Boat House/);
  app.run('check', 'my-mansion');

  await app.type('Name', 'The Very Long Boat House at the Far End of the Lake, Beyond the Woods');
  await app.page.waitForSelector('[data-field=name] .field-problem.error');
  await app.screenshot('cards-problem');
  await app.click('Remove');
  await app.see('is removed');
  assert.doesNotMatch(app.read('my-mansion/deck.yaml'), /Boat House/);
});

test('the cards of a table follow their names, and are copied and counted', async t => {
  const app = await start(t, {route: '#/game/ours/cards/spells/wolf-2', files: {
    'ours/deck.yaml': 'format: 1\nsets: {spells: {design: battle, cards: data/spells.csv}}\n',
    'ours/data/spells.csv': 'Name,Cost,Text\r\nWolf,1,Howls.\r\nWolf,2,Bites hard.\r\n',
  }});
  await app.type('Name', 'Fox, "red"');
  await app.type('Text', 'Runs far');
  await app.click('Bold');
  await app.click('Copies to print: one more');
  await app.page.evaluate(bytes => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), c => c.charCodeAt(0))], 'Our fox.jpg'));
    document.querySelector('.card-parts')?.dispatchEvent(Object.defineProperty(new Event('drop', {bubbles: true}), 'dataTransfer', {value: dataTransfer}));
  }, readFileSync(photo, 'base64'));
  await app.find('The point that stays in view');
  await app.saved();
  await app.screenshot('cards-table');
  assert.match(app.read('ours/data/spells.csv'), /\r\nWolf,1,Howls\.,*\r\n"Fox, ""red""",2,Runs \*\*far\*\*,2,\.\.\/art\/[\w.-]+\r\n$/);
  await app.click('Make a copy');
  await app.see('3 of 3');
  assert.equal(app.read('ours/data/spells.csv').match(/Fox/g)?.length, 2);
  app.run('check', 'ours');

  await clickCard(app, 0.01, 0.5);
  await until(() => app.page.url().includes('/design/layout/spells%2Ffox-red-2/front/templates/battle'));
  await app.page.evaluate(() => history.back());
  await app.see('3 of 3');
  await app.click('Undo');
  await app.find('Add a card to Spells');
  assert.equal(app.read('ours/data/spells.csv').match(/Fox/g)?.length, 1);
});
