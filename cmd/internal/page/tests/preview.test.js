import assert from 'node:assert/strict';
import {test} from 'node:test';
import {start, until} from './harness.js';

/** @typedef {Awaited<ReturnType<typeof start>>} App */

/** @param {number} count */
const spells = count => `title: Spells\nsets:\n  spells:\n    front: basic\n    back: plain\n    cards:\n${
  Array.from({length: count}, (_, i) => `      s${i}: {name: Spell ${i}, icon: fire, text: Deal **${i}** damage.}\n`).join('')}`;

/** @param {import('node:test').TestContext} t @param {string} deck @param {Record<string, string>} more @param {string[]} flags */
const preview = (t, deck, more = {}, flags = []) => start(t, {files: {'game/deck.yaml': deck, ...more}, command: ['preview', 'game', ...flags]});

/** @param {string} ref */
const tileOf = ref => `[data-key="card:${ref}"]`;

/** Waits for an element to hold some words. @param {App} app @param {string} selector @param {string} text */
const says = (app, selector, text) => until(
  () => app.page.evaluate((selector, text) => document.querySelector(selector)?.textContent?.includes(text), selector, text), `“${text}” in ${selector}`);

/** @param {App} app @param {string} selector */
const count = (app, selector) => app.page.$$eval(selector, found => found.length);

/** @param {App} app @param {string} selector @param {number} n */
const awaitCount = (app, selector, n) => until(async () => await count(app, selector) === n, `${n} of ${selector}`);

/** @param {App} app @param {string} selector */
const focused = (app, selector) => until(() => app.page.evaluate(selector => document.activeElement?.matches(selector), selector), `the focus in ${selector}`);

/** The first picture in an element, or "" while it is loading. @param {App} app @param {string} selector */
const pixels = (app, selector) => app.page.evaluate(selector => {
  const image = document.querySelector(selector)?.querySelector('img'), canvas = document.createElement('canvas');
  if (!image?.complete || !image.naturalWidth) return '';
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL();
}, selector);

/** Whether the middle of an element can be seen, with nothing over it. @param {App} app @param {string} selector */
const uncovered = (app, selector) => app.page.evaluate(selector => [...document.querySelectorAll(selector)].map(element => {
  const {x, y, width, height} = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).reduce((all, seen, i) => (i === 0 || all) && seen, false), selector);

/** @param {App} app */
async function offered(app) {
  await app.click('Print');
  await until(() => count(app, 'dialog :is(a[download], .notice)'));
  const links = await count(app, 'dialog a[download]');
  await app.press('Escape');
  await awaitCount(app, 'dialog', 0);
  return links;
}

test('the preview follows an edit, a break and a mend, and disturbs nothing', async t => {
  const deck = spells(150), tile = tileOf('spells/s12');
  const app = await preview(t, 'sets: [\n'), {page} = app;
  /** @param {string} name */
  const rename = name => app.write('game/deck.yaml', deck.replace('Spell 12,', `${name},`));
  await says(app, '#broken', 'deck.yaml:1');

  app.write('game/deck.yaml', deck);
  await says(app, 'main', '150 cards');
  assert.equal(await count(app, '#broken'), 0);
  await until(() => offered(app));
  await app.press('s');
  await page.$eval(tile, tile => tile.scrollIntoView({block: 'center'}));
  const first = await until(() => pixels(app, tile));
  assert.equal(await page.$eval(`${tileOf('spells/s149')} img`, image => image.naturalWidth), 0, 'far pictures wait');

  const [larger, image] = [await app.find('Zoom in'), await page.$(`${tile} img`)];
  const scrolled = () => page.$eval('main', main => main.scrollTop);
  await larger.focus();
  let top = await scrolled();
  assert.ok(top > 0);
  const undisturbed = async () => {
    assert.equal(await scrolled(), top);
    assert.ok(await larger.evaluate(button => button === document.activeElement));
    assert.ok(await image?.evaluate(image => image.isConnected), 'a new image element would flicker');
    assert.equal(await count(app, `${tile} .safe-line`), 1);
  };
  const redrawn = () => until(async () => !['', first].includes(await pixels(app, tile)));

  rename('"<b id=x>Hex</b>"');
  await says(app, tile, '<b id=x>Hex');
  await redrawn();
  assert.equal(await count(app, '#x'), 0);
  await undisturbed();

  rename('W'.repeat(60));
  await says(app, `${tile} .problem-message`, 'does not fit');
  await says(app, `${tile} .excerpt`, 's12: {name: WWW');
  await says(app, `${tile} .problem-hint`, 'shorten');
  await says(app, '#status', '1 error');
  assert.equal(await offered(app), 0);
  await app.press('p');
  await says(app, '#problems', 'Show spells/s12');
  await focused(app, '#problems');
  await app.accessible();
  await app.press('Escape');
  await awaitCount(app, '#problems', 0);
  await focused(app, '#status');
  await larger.focus();

  rename('Spell 12');
  await says(app, '#status', 'No problems');
  await until(async () => await pixels(app, tile) === first);
  top = await scrolled();
  rename('"Spell 12');
  await says(app, '#broken .excerpt-fault', 's12: {name: "Spell');
  assert.equal(await pixels(app, tile), first);
  await undisturbed();
  assert.equal(await offered(app), 0);
  await larger.focus();

  rename('Mended');
  await says(app, tile, 'Mended');
  await redrawn();
  assert.equal(await count(app, '#broken'), 0);
  await undisturbed();

  await app.press('Enter');
  await says(app, '.zoom', '100%');
  assert.equal(await image?.evaluate(image => Math.round(image.width)), 238);
  await until(() => offered(app));
  await (await app.find('Second language')).focus();
  await app.press('b'); // for "beside Pseudo-language"
  await says(app, tile, 'Pseudo-language');
  assert.equal(await count(app, `${tile} img`), 2);
  await page.focus('main');
  await app.press('2');
  await says(app, 'main', 'Sheet 1, back');
  await until(() => pixels(app, 'main'));
  await app.press('3');
  await app.see('no rules');
  await app.stop();
  await says(app, '#status', 'has stopped');
});

test('zooming, comparing, another part and reloading keep the card in view', async t => {
  const app = await preview(t, spells(150)), tile = tileOf('spells/s90');
  const inView = () => until(() => uncovered(app, `${tile} .tile-face:first-child`), 'the card to be in view');
  await says(app, 'main', '150 cards');
  await app.page.$eval(tile, tile => tile.scrollIntoView({block: 'center'}));
  await app.page.click(tile);
  for (const [button, zoom] of [['Zoom in', '100%'], ['Zoom in', '150%'], ['Zoom out', '100%'], ['Zoom out', '75%'], ['Zoom out', '50%']]) {
    await app.click(button);
    await says(app, '.zoom', zoom);
    await inView();
  }
  await app.select('Second language', 'pseudo');
  await says(app, tile, 'Pseudo-language');
  await inView();
  await app.look({width: 720});
  await inView();
  await until(async () => (await app.page.evaluate(() => location.hash)).includes('s90'));
  await app.page.reload();
  await inView();
  await app.click('Rules');
  await app.see('no rules');
  await app.click('Cards');
  await inView();
});

test('the controls stay in reach of a zoomed sheet and a narrow window, and the printer’s steps are on the page', async t => {
  const app = await preview(t, spells(40), {}, ['--sides', 'manual']);
  const scrollToEnd = () => app.page.$eval('main', main => main.scrollTo(main.scrollWidth, main.scrollHeight));
  await says(app, 'main', '40 cards');
  await app.accessible();
  for (const language of /** @type {const} */ (['vi', 'zh-Hant', 'en'])) {
    await app.look({width: 520, language});
    await scrollToEnd();
    await until(() => uncovered(app, '.tools :is(select, button, input), .tabs input, .actions > button, .contents button'));
  }
  await app.look({width: 1100, theme: 'dark'});
  await app.click('Sheets');
  for (let i = 0; i < 5; i++) await app.press('+');
  await says(app, '.zoom', '300%');
  await says(app, 'main', 'Sheet 1, back');
  await scrollToEnd();
  assert.ok(await app.page.$eval('main', main => main.scrollLeft > 0));
  assert.ok(await uncovered(app, '.contents button, .tools :is(select, button, output):not([aria-disabled=true])'));

  await app.click('Print');
  await until(() => uncovered(app, 'dialog .steps li'), 'the steps');
  await says(app, 'dialog .steps', '100%');
  await app.accessible();
  const {name, bytes} = await app.download('Download');
  assert.deepEqual([name, bytes.toString('latin1', 0, 5)], ['game-en-a4-fronts.pdf', '%PDF-']);
});

test('a fault is shown where it lies: on a back, in one language, or among indented lines', async t => {
  const long = 'W'.repeat(90);
  /** @param {string} back */
  const deck = back => `sets:
  tools:
    front: face
    back: reverse
    cards: {rope: {name: Rope, motto: Up}, lamp: {name: Lamp, motto: ${long}}}
templates:
  face: {padding: 8mm, text: $name}
  reverse: {padding: 8mm, text: ${back}}
`;
  const app = await preview(t, deck('$motto'), {
    'game/translations/de.po': `msgctxt "tools/rope/name"\nmsgid "Rope"\nmsgstr "${long}"\n\nmsgctxt "tools/lamp/motto"\nmsgid "${long}"\nmsgstr "Hell"\n`,
  }, ['--lang', 'en,de']);
  const marked = () => app.page.$$eval('[data-mark=error]', pictures => pictures.map(picture =>
    `${picture.closest('.tile')?.getAttribute('data-key')} ${picture.previousElementSibling?.textContent}`));
  await says(app, '#status', '2 errors');
  await app.click('Backs'); // a faulty back is shown all the same
  await awaitCount(app, `${tileOf('tools/rope')} img`, 2);
  assert.deepEqual(await marked(), ['card:tools/rope German', 'card:tools/lamp English · back']);

  app.write('game/deck.yaml', deck(long));
  await says(app, '[data-key="back:tools"] .problem', 'does not fit');
  assert.deepEqual(await marked(), ['back:tools English', 'back:tools German', 'card:tools/rope German']);

  app.write('game/deck.yaml', deck('$motto').replace('    back:', '   back:'));
  await says(app, '#broken .excerpt-fault', 'back: reverse');
  const lines = await app.page.$$eval('#broken .excerpt code', lines => lines.map(line => line.textContent));
  assert.deepEqual(lines.slice(0, 4), ['sets:', '··tools:', '····front: face', '···back: reverse']);
  await app.accessible();
});

test('the error that stops the deck opens the list, at its head', async t => {
  const app = await preview(t, spells(60).replace('Spell 59', 'W'.repeat(60)), {'game/translations/de.po': 'msgid ""\nmsgstr ""\n'}, ['--lang', 'de']);
  await until(() => uncovered(app, '#problems .problem.error:first-child'));
  await app.click('Show spells/s59');
  await focused(app, tileOf('spells/s59'));
  await until(() => uncovered(app, `${tileOf('spells/s59')} .picture`));
});

test('guides follow an outline, mirrored on the back', async t => {
  const app = await preview(t, 'sets: {flags: {size: 60x60mm, cut: M0 0H40V50H100V100H0Z, safe: 5mm, back: plain, cards: [Red]}}\n');
  await until(() => pixels(app, '.shaped'));
  await app.press('s');
  await awaitCount(app, '.safe-line', 2);
  /** @param {string} side */
  const holds = side => app.page.$eval(`[data-face^=${side}] path.safe-line`, line => [4, 6, 54].map(x => line.isPointInFill(new DOMPoint(x, 6))));
  assert.deepEqual(await holds('front'), [false, true, false]);
  assert.deepEqual(await holds('back'), [false, false, true]);
});
