import assert from 'node:assert/strict';
import {test} from 'node:test';
import {start} from './harness.js';

/** Between them, these have every language, both themes and the least width. */
const looks = /** @type {const} */ ([
  {width: 1280, theme: 'light', language: 'en'},
  {width: 700, theme: 'dark', language: 'vi'},
  {width: 1000, theme: 'light', language: 'zh-Hant'},
]);

const screens = ['home', 'cards', 'design', 'rules', 'translate', 'print', 'source'];

test('every screen fits its window and is accessible', async t => {
  const app = await start(t, {files: {'ours/deck.yaml': 'format: 1\nextends: mansion\n'}});
  for (const screen of screens) {
    await t.test(screen, async () => {
      await app.go(screen === 'home' ? '#/' : `#/game/ours/${screen}`);
      await app.page.waitForSelector(`main.screen-${screen} > :not(.loading)`);
      for (const look of looks) {
        await app.look(look);
        await app.screenshot(`${screen}-${look.language}`);
        if (look.language !== 'zh-Hant') await app.accessible(); // once in each theme
        const tooWide = await app.page.$$eval('html, .bar, main', parts => parts.filter(part => part.scrollWidth > part.clientWidth + 1).map(part => part.tagName));
        assert.deepEqual(tooWide, [], `at ${look.width} px`);
      }
    });
  }
});
