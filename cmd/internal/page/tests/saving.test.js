// The saving queue, through a field of the test's own whose requests can be held up on their way.

import assert from 'node:assert/strict';
import {chmodSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {start, until} from './harness.js';

/** @param {string} title */
const deck = title => `format: 1\nextends: mansion\ntitle: ${title} # ours\n`;

/** In the page: draws a field for the game's title. While `held` is a promise, requests of the kind `holding` wait for it. */
async function addField() {
  const [{html, render}, {TextField}, {useLoad}, {useTyping}] = await Promise.all(
    ['vendor/preact', 'shared/controls', 'app/api', 'app/typing'].map(name => import(new URL(`page/${name}.js`, location.href).href)));
  const send = fetch;
  const line = Object.assign(window, {holding: '', held: Promise.resolve(), release() {}, edits: 0, answers: 0});
  window.fetch = async (address, options) => {
    if (options?.method === 'POST') {
      line.edits++;
      if (line.holding === 'saves') await line.held;
    }
    const response = await send(address, options);
    if (line.holding === 'answers' && String(address).endsWith('?field')) {
      line.answers++;
      await line.held;
    }
    return response;
  };
  function Title() {
    const saved = useLoad('games/ours/about?field').data?.title ?? '';
    const [value, onInput] = useTyping('title', saved, 'edit', (/** @type {string} */ value, /** @type {string} */ was) => ({path: ['title'], value, was}));
    return html`<${TextField} label="Test title" aria-label="Test title" id="test-title" ...${{value, onInput}} />`; // a second root would repeat the screen's ids
  }
  render(html`<${Title} />`, document.body.appendChild(document.createElement('footer')));
}

test('saving', async t => {
  const app = await start(t, {files: {'ours/deck.yaml': deck('First')}, route: '#/game/ours/rules'});
  await app.find('Rules');
  await app.page.evaluate(addField);
  /** @param {'saves' | 'answers'} kind */
  const hold = kind => app.page.evaluate(`holding = '${kind}'; edits = answers = 0; held = new Promise(go => release = go); 0`);
  const release = () => app.page.evaluate('holding = ""; release()');
  /** Waits until the file and the field agree. @param {string} title */
  const settlesOn = title => until(async () => app.read('ours/deck.yaml') === deck(title) && await app.value('Test title') === title, title);
  await settlesOn('First');

  await t.test('the latest typing wins, and is one step of undo', async () => {
    await hold('saves');
    await app.type('Test title', 'Second');
    await release();
    await settlesOn('Second');
    assert.equal(await app.page.evaluate('edits'), 2);
    await app.press('Control', 'z');
    await settlesOn('First');
    await app.click('Redo');
    await settlesOn('Second');
  });

  await t.test('a late answer does not bring back what was deleted', async () => {
    await app.saved();
    await (await app.find('Test title')).focus();
    await app.press('End');
    await hold('answers');
    await app.press('s');
    await until(() => app.page.evaluate('answers'));
    await app.press('Backspace');
    await app.saved();
    await app.page.evaluate('{const first = release; held = new Promise(go => release = go); first()}');
    await until(() => app.page.evaluate('answers > 1'));
    await app.saved();
    assert.equal(await app.value('Test title'), 'Second');
    await release();
  });

  for (const [choice, theirs, kept] of [['Use the file’s', 'Theirs', 'Theirs'], ['Keep mine', 'Again', 'Mine']]) {
    await t.test(`a change made elsewhere waits for the choice “${choice}”`, async () => {
      await hold('saves');
      await app.type('Test title', 'Mine');
      app.write('ours/deck.yaml', deck(theirs));
      await release();
      await app.see('This was changed somewhere else');
      await app.press(' '); // meant for the field
      await app.see(`${theirs}\n\nWhat you typed\n\nMine`);
      assert.equal(app.read('ours/deck.yaml'), deck(theirs));
      await app.accessible();
      await app.screenshot('conflict');
      await app.click(choice);
      await settlesOn(kept);
    });
  }

  await t.test('a failed save keeps the typing until it can be made', async () => {
    chmodSync(join(app.folder, 'ours/deck.yaml'), 0o444);
    await hold('saves');
    await app.type('Test title', 'Kept');
    await release();
    await app.see('Your change is not saved');
    await app.screenshot('failed');
    await app.press('Escape');
    assert.equal(await app.value('Test title'), 'Kept');
    chmodSync(join(app.folder, 'ours/deck.yaml'), 0o644);
    await app.click('Not saved');
    await app.click('Try again');
    await settlesOn('Kept');
  });
});
