import assert from 'node:assert/strict';
import {readdirSync} from 'node:fs';
import {test} from 'node:test';
import {language, languages, words} from '../files/shared/language.js';

const files = new URL('../files/', import.meta.url);

/** @param {string} text */
const blanks = text => [...new Set(text.match(/\{\w+\}/g))].sort();

for (const file of readdirSync(files, {recursive: true, encoding: 'utf8'}).filter(name => /words\.js$/.test(name))) {
  test(`${file} says everything in every language`, async () => {
    const tables = Object.values(await import(new URL(file, files).href)).flatMap(say => say.table ?? []);
    assert.notEqual(tables.length, 0);
    for (const [key, wordings] of tables.flatMap(Object.entries)) {
      assert.equal(wordings.filter(Boolean).length, languages.length, key);
      const [english, chinese, vietnamese] = wordings;
      assert.deepEqual([blanks(chinese), blanks(vietnamese)], [blanks(english), blanks(english)], key);
      assert.equal(vietnamese, vietnamese.normalize('NFC'), key);
      if (/[a-z]{3,} [a-z]{3,}/.test(english)) {
        assert.match(chinese, /\p{Script=Han}/u, key);
        assert.notEqual(vietnamese, english, key);
      }
    }
  });
}

test('a count chooses its form, and what fills a blank stays as it is', () => {
  const t = words({in: ['{n} card in {set}|{n} cards in {set}', '{set}有 {n} 張', '{n} lá trong {set}']});
  assert.equal(t('in', {n: 1, set: '$& {n}|'}), '1 card in $& {n}|');
  assert.equal(t('in', {n: 1200, set: 'rooms'}), '1,200 cards in rooms');
  language.set('vi');
  assert.equal(t('in', {n: 1200, set: 'phòng'}), '1.200 lá trong phòng');
});
