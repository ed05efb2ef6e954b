import assert from 'node:assert/strict';
import {test} from 'node:test';
import {start, until} from './harness.js';

const overlay = '# Our own.\r\nextends: mansion\r\n';

test('the title, a colour, a font, a label and a part of a card are changed', async t => {
  const app = await start(t, {files: {'ours/deck.yaml': overlay}, route: '#/game/ours/design'});
  /** @param {RegExp} pattern */
  const holds = pattern => until(() => pattern.test(app.read('ours/deck.yaml')), String(pattern));
  await app.type('Title', 'Our House');
  await app.type('Made by', 'Ann, Bo');
  await holds(/title: "?Our House"?\r\nauthors: \[Ann, Bo\]/);
  await app.accessible();

  await app.click('Colours');
  await app.type('Main colour', 'navyy');
  await app.page.waitForSelector('.field-problem.error');
  await app.press('Backspace');
  await holds(/accent: "?navy\b/);
  await app.click('Back to the original: Main colour');
  await until(async () => await app.value('Main colour') === '#0f5446');

  await app.click('Fonts');
  await app.click('Titles');
  await app.click('Aa Gg 123 Alegreya SC');
  await holds(/display: alegreya-sc/);
  await app.accessible();

  await app.click('Words');
  await app.type('Victim', 'Grandpa');
  await holds(/victim: Grandpa/);

  await (await app.find('Words')).focus();
  await app.press('ArrowRight');
  await app.find('Part of the card');
  await app.accessible(); // this also waits for the tab to finish loading
  await app.press('Tab');
  // Firefox also stops at a panel that scrolls.
  if (await (await app.find('Part of the card')).evaluate(list => list !== document.activeElement && !!document.activeElement?.contains(list) && document.activeElement !== document.body)) await app.press('Tab');
  assert.ok(await (await app.find('Part of the card')).evaluate(list => list === document.activeElement));
  const face = await (await app.page.waitForSelector('.design-regions:has(.chosen)'))?.boundingBox() ?? assert.fail();
  await app.page.mouse.click(face.x + face.width / 2, face.y + face.height * 0.2);
  await app.find('Icon');
  await app.find('Width', 'input');
  await app.page.mouse.click(face.x + face.width / 2, face.y + face.height * 0.46);
  await app.type('Text size', '11pt');
  await holds(/name-band:[^]*size: "?11pt/);
  await app.saved();
  await app.accessible();
  assert.ok(app.read('ours/deck.yaml').startsWith(overlay));
  app.run('check', 'ours');
});

test('an inherited section is rewritten and put back, and a new one is added', async t => {
  const app = await start(t, {files: {'ours/deck.yaml': overlay}, route: '#/game/ours/rules'});
  await app.click('4. The vote');
  await until(() => app.page.$eval('.rules-writing h2', heading => heading.textContent === '4. The vote'));
  const typed = 'Shout{{if: rooms/garden}} twice{{end}}.\n\nLoudly.';
  await app.type('Text of this section', typed);
  await app.saved();
  await until(() => app.read('ours/rules.md') === `### 4. The vote\n\n${typed}\n`);
  assert.equal(await app.value('Text of this section'), typed);
  await app.accessible();
  await app.click('Back to the original');
  await until(async () => !(await app.value('Text of this section')).includes('Shout'));

  await app.click('Add a section');
  await app.type('Heading', 'House rules');
  await app.press('Enter');
  await until(async () => await app.value('Text of this section') === 'Write the rule here.');
  await app.type('Text of this section', 'Wash up.');
  await until(() => app.read('ours/rules.md') === '## House rules\n\nWash up.\n');
  app.run('check', 'ours');
});

test('a game that cannot be read is mended in its file, which is followed and never overwritten', async t => {
  const app = await start(t, {files: {'ours/deck.yaml': `${overlay}title: "Ours\r\n`}, route: '#/game/ours/design'});
  const shown = () => app.page.$eval('.source-editor', host => host.shadowRoot?.querySelector('.cm-content')?.textContent ?? '');
  await app.click('Open its files');
  await app.click('Line');
  await app.accessible();
  await app.press('End');
  await app.page.keyboard.type(' too"');
  await app.see('No problems');
  await until(() => app.read('ours/deck.yaml') === `${overlay}title: "Ours too"\r\n`);

  await app.click('Undo');
  await until(async () => !(await shown()).includes('too"'));
  app.write('ours/deck.yaml', `${overlay}title: Theirs\r\n`);
  await until(async () => (await shown()).includes('Theirs'));
  await app.click('mansion/rules.md');
  await app.see('You can read it');
});
