// Plain names for the keys of a box and for their values. One that has none is shown as it is spelt.

import {spelt} from './setting.js';
import {t} from './words.js';

/** @param {string} prefix */
const namer = prefix => (/** @type {string} */ name) => (Object.hasOwn(t.table, prefix + name) ? t(/** @type {'usual'} */ (prefix + name)) : spelt(name));

export const keyName = namer('key-');
export const valueName = namer('value-');
