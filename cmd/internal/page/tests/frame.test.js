import assert from 'node:assert/strict';
import {test} from 'node:test';
import {start} from './harness.js';

test('a first change asks for a name and a language, and is kept', async t => {
  const app = await start(t, {route: '#/game/mansion/cards/rooms/study'});
  await (await app.find('Name', 'input, textarea')).click();
  await app.page.keyboard.type('!');
  await app.type('Name of your game', 'Ours');
  await app.select('The language that you will write in', 'vi');
  await app.accessible();
  await app.screenshot('make-mine-typing');
  await app.click('Make it mine');
  await app.saved();
  assert.match(app.read('ours/deck.yaml'), /^language: vi[^]*Study!/m);
  assert.match(app.read('ours/deck.yaml'), /^title: "?Ours/m);
});

test('the frame leads to every screen, remembers its switches, and says when the program has gone', async t => {
  const app = await start(t, {route: '#/game/mansion/cards'});
  await app.click('Rules');
  await app.click('Make it mine');
  await app.see('Make this game your own?');
  await app.accessible();
  await app.screenshot('make-mine');
  await app.click('Make it mine');
  await app.see('It is yours now');
  assert.match(app.page.url(), /#\/game\/my-mansion\/rules$/);
  assert.match(app.read('my-mansion/deck.yaml'), /extends: mansion/);

  const theme = () => app.page.evaluate(() => document.documentElement.dataset.theme);
  const first = await theme();
  await app.click(first === 'dark' ? 'Use light colours' : 'Use dark colours');
  await app.select('Language of this page', 'vi');
  await app.page.reload();
  await app.see('Luật chơi');
  assert.notEqual(await theme(), first);
  await app.select('Ngôn ngữ của trang này', 'en');

  await app.go('#/game/gone/cards');
  await app.see('This game is not here');
  await app.accessible();
  await app.stop();
  await app.see('pnpress has stopped.');
  await app.screenshot('lost');
});
