import assert from 'node:assert/strict';
import {readdirSync} from 'node:fs';
import {test} from 'node:test';
import {start, until} from './harness.js';

const creatures = `Card Name,Mana,ATK,DEF,Ability,Rarity,Icon,Copies
Ember Fox,2,3,1,"When it attacks, draw a card.",Common,fox-head,3
Old Oak,5,1,8,Your other creatures have +1 defence.,Rare,oak,1
River Otter,1,1,2,May swap places with a friend.,Common,fish-escape,2
`;

/** @param {Awaited<ReturnType<typeof start>>} app */
const dealt = app => until(() => app.page.evaluate(() => !!document.querySelector('.fan img') && !document.querySelector('.fan-blank')));

test('from an empty folder, games are made in each of three ways', async t => {
  const app = await start(t);
  await app.see('Murder at the Mansion');
  await dealt(app);
  await app.accessible();
  assert.deepEqual(readdirSync(app.folder), []);

  await app.click('Make it mine');
  await app.type('Name of your game', 'Án mạng: nhà $5');
  await app.select('The language that you will write in', 'vi');
  await app.accessible();
  await app.click('Make it mine');
  await app.click('All games');
  await app.see('Án mạng: nhà $5');
  assert.match(app.read('án-mạng-nhà-5/deck.yaml'), /^extends: mansion\nlanguage: vi/m);

  await app.click('Secret roles');
  await app.type('Name of your game', 'Night Shift');
  await app.accessible();
  await app.press('Enter');
  await app.click('All games');
  await app.see('Night Shift');

  app.write('../creatures.csv', creatures);
  await app.upload('../creatures.csv');
  await app.see('Not printed');
  await app.see('Attack');
  await app.accessible();
  await app.click('Spells and items');
  await until(() => app.page.evaluate(() => !document.body.innerText.includes('Not printed')));
  await app.click('Make the game');
  await app.click('All games');
  await dealt(app);
  await app.accessible();
  assert.equal(app.read('creatures/creatures.csv'), creatures);
  for (const game of readdirSync(app.folder)) app.run('check', game);

  await app.click('Quit');
  await app.click('Quit');
  await app.see('You can close this page');
  await until(() => fetch(app.address).then(() => false, () => true), 'the program to end');
});
