// Requests to the app's server. Those that only read are shared with the preview.

import {answer, request} from '../shared/requests.js';

export {Fault, get, refresh, request, reviver, revision, useLoad} from '../shared/requests.js';

/** For what changes a game's files, use saving.js. @param {string} address @param {unknown} body a file or FormData goes as it is */
export function post(address, body = {}) {
  const raw = body instanceof Blob || body instanceof FormData;
  return request(address, {method: 'POST', ...raw ? {body} : {body: JSON.stringify(body), headers: {'Content-Type': 'application/json'}}}).then(answer);
}

/** Hands a file to the browser's downloads, under the name that the server gives it. @param {string} address */
export function download(address) {
  Object.assign(document.createElement('a'), {href: address, download: ''}).click();
}
