import assert from 'node:assert/strict';
import {test} from 'node:test';
import {start, until} from './harness.js';

test('a bundled game is translated beside its cards', async t => {
  const app = await start(t, {route: '#/game/mansion/translate'});
  const picture = () => app.page.$eval('.translate-stage img', image => image.complete && image.naturalWidth > 0 && image.src);
  await app.see('Add your language');
  await app.screenshot('translate-languages');
  await app.type('Find a language', 'polis');
  await app.accessible();
  await app.click('Polski');
  await app.type('Translation', 'Morderstwo w dworze');
  await app.click('Study');
  await app.see('1 of');
  const english = await until(picture);
  await app.page.keyboard.type('Gabinet');
  await until(async () => ![english, false].includes(await picture()), 'the card to follow');
  await app.press('Enter');
  await app.page.keyboard.type('Bardzo długa nazwa '.repeat(5));
  await app.see('too long to fit');
  await app.screenshot('translate-overflow');
  await app.accessible();
  await app.press('Control', 'z');
  await until(async () => await app.value('Translation') === '', 'the undo');

  await app.type('Find a text', '$n players');
  await app.type('For 1', '$n osoba');
  await app.press('Enter');
  await app.press('Control', 'a');
  await app.page.keyboard.type('$n gracze');
  await app.saved();
  await app.screenshot('translate-plural');
  const file = app.read('my-mansion/translations/pl.po');
  assert.match(file, /msgid "Study"\nmsgstr "Gabinet"/);
  assert.match(file, /msgstr\[0\] "\$n osoba"\nmsgstr\[1\] "\$n gracze"/);

  await app.click('Spreadsheet');
  const {name, bytes} = await app.download('Download the spreadsheet');
  await app.click('Close');
  await app.click('Undo');
  await until(() => !app.read('my-mansion/translations/pl.po').includes('$n gracze"'), 'the undo');
  app.write(name, bytes);
  await app.click('Spreadsheet');
  await app.upload(name);
  await app.see('Taken in');
  await app.screenshot('translate-spreadsheet');
  assert.equal(app.read('my-mansion/translations/pl.po'), file);
});

test('a stale entry is confirmed, and a lost name put back in another form', async t => {
  const app = await start(t, {route: '#/game/ours/translate/he', files: {
    'ours/deck.yaml': `format: 1
templates: {plain: {padding: 5, column: [{text: $name}, {text: $text}]}}
sets:
  things:
    front: plain
    cards:
      - {id: door, name: Door, text: It stays shut all night.}
      - {id: key, name: Key, text: Opens the $(things/door).}
`,
    'ours/translations/he.po': `msgctxt "things/door/name"\nmsgid "Door"\nmsgstr "דלת"

msgctxt "things/door/text"\nmsgid "It stays closed all night."\nmsgstr "סגורה כל הלילה."\n`,
  }});
  await app.click('To check');
  await app.see('The original has changed');
  assert.deepEqual(await app.page.$$eval('del, ins', marks => marks.map(mark => mark.textContent)), ['closed', 'shut']);
  assert.equal(await app.page.$eval('textarea', field => field.dir), 'rtl');
  await app.screenshot('translate-stale');
  await app.accessible();
  await app.click('It is still right');
  await app.see('To check 0');

  await app.click('Missing');
  await app.click('Opens the');
  await app.type('Translation', 'פותח את ');
  await app.see('Still to put in');
  await app.screenshot('translate-placeholder');
  await app.click('other ending');
  await app.page.keyboard.type('דלתו');
  await app.saved();
  await app.see('Problems 0');
  assert.match(app.read('ours/translations/he.po'), /msgid "It stays shut all night."[^]*msgstr "פותח את \$\(things\/door\|דלתו\)"/);
});
