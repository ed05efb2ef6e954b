// Starts an installed browser, kept off the network. PNPRESS_BROWSER is "chromium" (the default) or "firefox".

import {existsSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import puppeteer from 'puppeteer-core';

export const browserName = process.env.PNPRESS_BROWSER ?? 'chromium';

/** @param {...string} names */
function installed(...names) {
  const found = names.flatMap(name => (process.env.PATH ?? '').split(delimiter).map(dir => join(dir, name))).find(existsSync);
  if (!found) throw new Error(`install ${names[0]} to run these tests`);
  return found;
}

const chromiumFlags = [
  '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking', '--disable-component-update',
  '--disable-sync', '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--lang=en-US',
  ...process.getuid?.() === 0 ? ['--no-sandbox'] : [], // it will not start as root otherwise
];

const firefoxPreferences = {
  'network.dns.disabled': true, // the page is at a bare address
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'browser.region.update.enabled': false,
  'browser.safebrowsing.downloads.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',

  'intl.accept_languages': 'en-US',
  'browser.download.folderList': 2,
  'browser.download.alwaysOpenPanel': false,
  'pdfjs.disabled': true,
};

/** @param {string} home a folder for whatever the browser writes @param {string} downloads */
export function launch(home, downloads) {
  const env = {...process.env, HOME: home, XDG_CONFIG_HOME: join(home, '.config')};
  if (browserName === 'firefox') {
    return puppeteer.launch({
      browser: 'firefox',
      executablePath: installed('firefox-esr', 'firefox'),
      env: {...env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1'}, // or it ignores the settings server above
      extraPrefsFirefox: {...firefoxPreferences, 'browser.download.dir': downloads},
      timeout: 120_000,
    });
  }
  return puppeteer.launch({
    executablePath: installed('chromium', 'chromium-browser', 'google-chrome'),
    env,
    args: chromiumFlags,
    downloadBehavior: {policy: 'allow', downloadPath: downloads},
    timeout: 120_000,
  });
}
