// The frame that every screen stands in.
//
// A screen is a folder NAME with NAME.js, NAME.css (linked in index.html) and words.js (see shared/language.js).
// NAME.js exports its component as the default. It is drawn in <main>, a flex column that fills the window under the
// bar and scrolls; the frame has the <h1>, but on the home screen. Its props are ScreenProps; home gets none.
//   Read:  useLoad(`games/${game.id}/…`) in api.js, which asks again whenever the game changes.
//   Write: useTyping (typing.js) for a field, save (saving.js) for the rest. They see to the status, conflicts and failures.
//   Go:    href(game.id, 'cards', set, card) and go(…) in router.js.
//   Draw:  shared/controls.js and dialogs.js, with the tokens of tokens.css and the classes of base.css.

import {Button, Empty, Loading} from '../shared/controls.js';
import {Toasts} from '../shared/dialogs.js';
import {language} from '../shared/language.js';
import {useStore} from '../shared/store.js';
import {html, render, useEffect, useErrorBoundary, useLayoutEffect, useState} from '../vendor/preact.js';
import {rewording} from './advice.js';
import {reviver, revision, useLoad} from './api.js';
import {Bar} from './bar.js';
import {follow, lost} from './connection.js';
import {ended, Farewell} from './quit.js';
import {route} from './router.js';
import {Lost, SavingTrouble} from './trouble.js';
import {t} from './words.js';

/** @typedef {{id: string, title: string, bundled: boolean, folder: string, canUndo: boolean, canRedo: boolean}} Game */

/**
 * @typedef {object} ScreenProps
 * @property {Game} game
 * @property {string[]} args the parts of the route after the screen's name
 * @property {number} revision grows whenever the game may have changed
 */

/** @param {{name: string, props: object}} props */
function Screen({name, props}) {
  const [module, setModule] = useState(/** @type {{default?: Function, error?: Error}} */ ({}));
  const [crash] = useErrorBoundary(error => console.error(error));
  useLayoutEffect(() => {
    import(`./${name}/${name}.js`).then(setModule, error => {
      console.error(error);
      setModule({error});
    });
  }, [name]);
  const error = crash ?? module.error;
  if (useStore(lost) && module.error) return null; // the frame says why
  if (error) {
    return html`
      <${Empty} icon="triangle-alert" title=${t('crashed')}>
        <p>${t('crashedAdvice')}</p><code>${String(error)}</code>
        <${Button} kind="primary" onClick=${() => location.reload()}>${t('reload')}<//>
      <//>`;
  }
  return module.default ? html`<${module.default} ...${props} />` : html`<${Loading} />`;
}

function App() {
  useStore(language);
  const {id, screen, args} = useStore(route);
  const about = useLoad(id && `games/${id}/about`);
  /** @type {Game | undefined} */
  const game = about.data?.id === id ? about.data : undefined;
  const props = {game, args, revision: useStore(revision)};
  useEffect(() => follow(game?.id), [game?.id]);
  useLayoutEffect(() => reviver.set(rewording(game?.folder ?? '')), [game?.folder]);
  useEffect(() => {
    document.title = game && screen !== 'home' ? `${game.title} · ${t(screen)} · pnpress` : 'pnpress';
  });
  let content = html`<${Loading} />`;
  if (!id || game) {
    content = html`<${Screen} key="${id}/${screen}" name=${screen} props=${props} />`;
  } else if (about.error?.kind === 'refused') {
    content = html`
      <${Empty} icon="folder-open" title=${t('noGame')}>
        <p>${t('noGameAdvice')}</p><${Button} kind="primary" href="#/">${t('allGames')}<//>
      <//>`;
  }
  return html`
    <${Bar} game=${game} screen=${screen} />
    <${Lost} />
    <main key="${id}/${screen}" class="screen-${screen}" tabindex="-1">${content}</main>
    <${SavingTrouble} />
    <${Toasts} />`;
}

const Root = () => html`<${useStore(ended) ? Farewell : App} />`;

render(html`<${Root} />`, document.body);
