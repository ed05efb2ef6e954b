// Runs the program in an empty folder, with its own home and settings, and uses its page as a person would:
//
//   test('a game is renamed', async t => {
//     const app = await start(t, {files: {'ours/deck.yaml': '…'}, route: '#/game/ours/design'});
//     await app.type('Title', 'Ours');
//     await app.saved();
//     assert.match(app.read('ours/deck.yaml'), /Ours/);
//     await app.accessible();
//   });
//
// Run one file with "node --test tests/NAME.test.js". A test fails if the page logs an error.
// PNPRESS names a built program; without it, one is built. PNPRESS_SHOTS names a folder for screenshots.

import assert from 'node:assert/strict';
import {execFileSync, spawn} from 'node:child_process';
import {createHash} from 'node:crypto';
import {once} from 'node:events';
import {mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join, resolve} from 'node:path';
import {createInterface} from 'node:readline';
import {setTimeout as sleep} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import axe from 'axe-core';
import {browserName, launch} from './browsers.js';

/** The top of the repository. */
export const root = fileURLToPath(new URL('../../../..', import.meta.url));

const patience = 60_000; // milliseconds; a busy machine is slow, and only a failure waits this long
let program = process.env.PNPRESS;

function built() {
  if (!program) {
    program = join(tmpdir(), `pnpress-${createHash('sha256').update(root).digest('hex').slice(0, 8)}`);
    execFileSync('go', ['build', '-o', program, './cmd/pnpress'], {cwd: root, stdio: 'inherit'});
  }
  return program;
}

/** Waits for something to be true, and returns it. @template T @param {() => T | Promise<T>} check @param {string} what */
export async function until(check, what = String(check)) {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(40)) {
    const found = await check();
    if (found) return found;
  }
  throw new Error(`waited in vain for ${what}`);
}

/**
 * @param {{after: (end: () => Promise<void>) => void}} t the test, at whose end all is stopped and removed
 * @param {{files?: Record<string, string | Uint8Array>, route?: string, command?: string[]}} options
 */
export async function start(t, {files = {}, route = '', command = ['app']} = {}) {
  const scratch = mkdtempSync(join(tmpdir(), 'pnpress-test-'));
  const [folder, home, downloads] = ['games', 'home', 'downloads'].map(name => join(scratch, name));
  for (const dir of [folder, home, downloads]) mkdirSync(dir);
  const env = {PATH: process.env.PATH, HOME: home, XDG_CONFIG_HOME: join(home, '.config'), LANG: 'en_US.UTF-8'};

  /** Writes a file in the games' folder, as another program would. @param {string} name @param {string | Uint8Array} content */
  const write = (name, content) => {
    mkdirSync(dirname(join(folder, name)), {recursive: true});
    writeFileSync(join(folder, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  const server = spawn(built(), [...command, '--no-open', '--port', '0'], {cwd: folder, env});
  let said = '';
  server.stderr.on('data', text => (said += text));
  const ended = once(server, 'exit');
  const stop = async () => void (server.kill(), await ended);
  const launching = launch(home, downloads);
  /** @type {string[]} */
  const errors = [];
  t.after(async () => {
    const logged = [...errors];
    await launching.then(browser => browser.close(), () => {});
    await stop();
    rmSync(scratch, {recursive: true, force: true, maxRetries: 3});
    assert.deepEqual(logged, [], 'the page logged errors');
  });

  const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), ended.then(() => [''])]);
  const address = /http:[^\s#]+/.exec(line)?.[0] ?? assert.fail(`pnpress gave no address: ${said}`);
  // In its first tab Firefox keeps the focus in the address bar, so Enter would press nothing.
  const page = await (await launching).newPage();
  page.setDefaultTimeout(patience);
  page.on('pageerror', error => errors.push(String(error)));
  page.on('console', message => {
    // Chromium logs every refusal as an error. Only a missing part of the page is one.
    const refusal = message.text().startsWith('Failed to load resource') && !message.location().url?.includes('/page/');
    if (message.type() === 'error' && !refusal) errors.push(`${message.text()} ${message.location().url ?? ''}`);
  });
  page.on('dialog', dialog => dialog.accept());
  await page.setViewport({width: 1280, height: 800});
  await page.goto(address + route);

  /** @param {string} name @param {string} selector */
  const find = (name, selector = 'button, a, input, select, textarea, summary, [role], [tabindex]') => until(
    async () => /** @type {import('puppeteer-core').ElementHandle<HTMLInputElement> | null} */ (
      (await page.evaluateHandle(control, name, selector)).asElement()), `a control named “${name}”`);

  const app = {
    page, folder, home, address, errors, write, stop,

    /** Finds a control by its label or its text, whole or else at the start. */
    find,

    /** @param {string} name in the games' folder */
    read: name => readFileSync(join(folder, name), 'utf8'),

    /** Runs the command in the games' folder, and returns its output. @param {...string} args */
    run: (...args) => execFileSync(built(), args, {cwd: folder, env, encoding: 'utf8', stdio: 'pipe'}),

    /** @param {string} hash such as "#/game/mansion/print" */
    go: hash => page.evaluate(hash => void (location.hash = hash), hash),

    /** @param {string} name */
    click: async name => (await find(name)).click(),

    /** Replaces a field's text, key by key. @param {string} label @param {string} text */
    async type(label, text) {
      const field = await find(label, 'input, textarea');
      await field.click();
      await field.evaluate(field => field.select());
      await (text ? page.keyboard.type(text) : page.keyboard.press('Backspace'));
    },

    /** @param {string} label @param {string} value */
    select: async (label, value) => (await find(label, 'select')).select(value),

    /** @param {string} label */
    value: async label => (await find(label, 'input, textarea, select')).evaluate(field => field.value),

    /** @param {...import('puppeteer-core').KeyInput} keys held together, as in press('Control', 'z') */
    async press(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },

    /** Waits for words to be on the page. @param {string} text */
    see: text => until(() => page.evaluate(text => document.body.innerText.includes(text), text), `the words “${text}”`),

    /** Waits until all that was typed is on the disk. */
    saved: () => until(() => page.evaluate(() => new Promise(frame => requestAnimationFrame(frame))
      .then(() => !!document.querySelector('[data-saving=saved]'))), 'the save'),

    /** Gives a file to a file input, which may be hidden. @param {string} path absolute, or from the games' folder */
    async upload(path, selector = 'input[type=file]') {
      const input = /** @type {import('puppeteer-core').ElementHandle<HTMLInputElement>} */ (await page.waitForSelector(selector));
      await input.uploadFile(resolve(folder, path));
    },

    /** Returns the file that a click, or any action, downloads. @param {string | (() => Promise<unknown>)} action */
    async download(action) {
      for (const name of readdirSync(downloads)) rmSync(join(downloads, name));
      await (typeof action === 'string' ? app.click(action) : action());
      const name = await until(() => {
        const names = readdirSync(downloads);
        const whole = names.length === 1 && !/^\.|\.(crdownload|part)$/.test(names[0]);
        return whole && statSync(join(downloads, names[0]), {throwIfNoEntry: false})?.size ? names[0] : '';
      }, 'a download');
      return {name, bytes: readFileSync(join(downloads, name))};
    },

    /** Fails on what axe-core calls serious or critical. */
    async accessible() {
      await page.evaluate(still);
      await page.evaluate(`${axe.source};undefined`);
      const {violations} = /** @type {axe.AxeResults} */ (await page.evaluate('axe.run({preload: false, resultTypes: ["violations"]})'));
      assert.deepEqual(violations.filter(({impact}) => impact === 'serious' || impact === 'critical')
        .flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.html}\n${node.failureSummary}`)), []);
    },

    /** @param {{width?: number, height?: number, theme?: 'light' | 'dark', language?: 'en' | 'zh-Hant' | 'vi'}} look */
    async look({width, height = 800, theme, language}) {
      if (width) await page.setViewport({width, height});
      await page.evaluate(async (theme, language) => {
        const shared = new URL('page/shared/', location.href);
        if (theme) (await import(`${shared}preferences.js`)).theme.set(theme);
        if (language) (await import(`${shared}language.js`)).language.set(language);
      }, theme, language);
    },

    /** Saves NAME.png once the pictures in view have come, if PNPRESS_SHOTS is set. @param {string} name */
    async screenshot(name) {
      const dir = process.env.PNPRESS_SHOTS;
      if (!dir) return;
      mkdirSync(dir, {recursive: true});
      await sleep(400);
      await page.evaluate(still);
      writeFileSync(join(dir, `${name}${browserName === 'chromium' ? '' : `-${browserName}`}.png`), await page.screenshot());
    },
  };
  return app;
}

/** In the page: the usable control of a name, in the open dialog if there is one. @param {string} name @param {string} selector */
function control(name, selector) {
  const scope = [...document.querySelectorAll('dialog:modal')].pop() ?? document;
  const usable = [.../** @type {NodeListOf<HTMLInputElement>} */ (scope.querySelectorAll(selector))]
    .filter(element => element.checkVisibility() && !element.matches(':disabled, [aria-disabled=true], [aria-busy=true], [tabindex="-1"]:is(main, p)'));
  /** @param {HTMLInputElement} element */
  const names = element => [element.ariaLabel, element.labels?.[0]?.innerText, element.innerText, element.querySelector('img')?.alt]
    .map(text => text?.trim().replace(/\s+/g, ' '));
  return usable.find(element => names(element).includes(name)) ??
    usable.find(element => element.matches(':not(:has(button, a, input))') && names(element).some(text => text?.startsWith(name)));
}

/** In the page: waits a while for fonts, for what is loading, and for the pictures in view. */
async function still() {
  /** @param {HTMLImageElement} image */
  const awaited = image => {
    const {left, top} = image.getBoundingClientRect();
    return !image.complete && image.checkVisibility() && top < innerHeight && left < innerWidth;
  };
  const {loading} = await import(new URL('page/shared/requests.js', location.href).href);
  for (let tries = 0; tries < 200; tries++) {
    await new Promise(resume => setTimeout(resume, 100));
    await document.fonts.ready;
    if (!loading.value && !document.querySelector('.loading') && ![...document.images].some(awaited)) return;
  }
}
