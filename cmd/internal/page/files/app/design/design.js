// The design screen: the game's facts, colours, fonts, shared words and layout, beside cards that follow.
// Its routes are design/TAB, and design/layout/SET/CARD/SIDE/PATH… for one box.

import {Button, Empty, Loading, Notice, Tabs} from '../../shared/controls.js';
import {useView} from '../../shared/live.js';
import {CardPicture, Picture} from '../../shared/picture.js';
import {ProblemList, verdict} from '../../shared/problems.js';
import {html, useLayoutEffect, useRef} from '../../vendor/preact.js';
import {useLoad} from '../api.js';
import {go, href} from '../router.js';
import {Fonts} from './fonts.js';
import {Layout, pointOf} from './layout.js';
import {SettingField, spelt, withBlank} from './setting.js';
import {t} from './words.js';

/** @typedef {import('./setting.js').Setting} Setting */
/**
 * @typedef {{broken: boolean, title: string, facts: Setting[], colors: Setting[], fonts: Setting[], labels: Setting[],
 *   families: string[], keys: Record<string, import('./box.js').Key>}} Design
 */

const tabs = /** @type {const} */ (['game', 'colors', 'fonts', 'labels', 'layout']);
const mostSamples = 12;

/** @param {import('../main.js').ScreenProps} props */
export default function DesignScreen({game, args}) {
  const base = `games/${game.id}/`;
  const {data, error} = /** @type {{data?: Design, error?: Error}} */ (useLoad(`${base}design`));
  const {view} = useView(base, 'cards');
  const clicked = useRef(/** @type {import('./layout.js').Point | undefined} */ (undefined));
  const tab = tabs.find(name => name === args[0]) ?? 'game';
  // The strip of tabs is drawn afresh on the way to and from the layout, and the keyboard must keep its place.
  const switching = useRef(false);
  useLayoutEffect(() => {
    if (switching.current) /** @type {HTMLElement | null} */ (document.querySelector('.design-form > .tabs :checked'))?.focus();
    switching.current = false;
  }, [tab]);
  const cover = useLoad(tab === 'game' && `${base}rules`).data?.pages[0];
  if (error && !data) return html`<${Empty} icon="triangle-alert" title=${error.message} />`;
  if (!data || !view) return html`<${Loading} />`;
  const sets = view.editions[0]?.sets.filter(set => set.cards.length > 0) ?? [];
  if (data.broken || (view.broken && sets.length === 0)) return html`<${Broken} game=${game} />`;

  const colors = Object.fromEntries(data.colors.map(({name, text, printed}) => [name, printed || text || (builtIn[name] ?? '')]));
  const strip = html`
    <${Tabs} label=${t('parts')} value=${tab} options=${tabs.map(value => ({value, label: t(value)}))}
      onChange=${(/** @type {string} */ next) => {
        switching.current = true;
        go(href(game.id, 'design', next), {replace: true});
      }} />`;
  const problems = html`<${Problems} problems=${view.problems} />`;
  if (tab === 'layout' && sets.length > 0) {
    return html`<${Layout} ...${{game, sets, colors, strip, problems, clicked}} design=${data} args=${args.slice(1)} />`;
  }

  const samples = sets.flatMap(set => [
    ...spread(set.cards, Math.max(1, Math.min(3, Math.floor(mostSamples / sets.length) - 1))).map(card => ({set, card, side: 'front'})),
    ...set.cards[0].back ? [{set, card: set.cards[0], side: 'back'}] : [],
  ]);
  return html`
    <div class="design">
      <div class="design-form">
        ${strip}
        <div class="stack" key=${tab}>
          ${tab === 'game' && html`<${Facts} facts=${data.facts} />`}
          ${tab === 'colors' && html`<${Colors} settings=${data.colors} colors=${colors} />`}
          ${tab === 'fonts' && html`<${Fonts} fonts=${data.fonts} families=${data.families} title=${data.title} />`}
          ${tab === 'labels' && html`<${Labels} labels=${data.labels} />`}
        </div>
      </div>
      <div class="design-table">
        <div class="design-samples">
          ${cover && html`<${Picture} key="cover" class="design-cover" base=${base} label=${t('cover')} ...${cover} />`}
          ${samples.map(({set, card, side}) => html`
            <button key="${card.ref}/${side}" type="button" style=${{'--across': Math.min(1, set.width / 63)}}
              aria-label=${t(side === 'back' ? 'layOutBack' : 'layOut', {name: side === 'back' ? set.name : card.name})}
              onClick=${(/** @type {MouseEvent} */ event) => {
                clicked.current = event.detail > 0 ? pointOf(event) : undefined;
                go(href(game.id, 'design', 'layout', card.ref, side));
              }}>
              <${CardPicture} ...${{base, set, card, side}} />
            </button>`)}
        </div>
        ${samples.length > 0 && html`<p class="hint">${t('clickCard')}</p>`}
        ${problems}
      </div>
    </div>`;
}

/** Some items from all along a list. @template T @param {T[]} items @param {number} most */
function spread(items, most) {
  const count = Math.min(most, items.length);
  return Array.from({length: count}, (_, i) => items[Math.round(i * (items.length - 1) / Math.max(1, count - 1))]);
}

/** Leads to where a game that cannot be read is mended. @param {{game: import('../main.js').Game}} props */
export function Broken({game}) {
  return html`
    <${Empty} icon="triangle-alert" title=${t('broken')}>
      <p>${t('brokenAdvice')}</p><${Button} kind="primary" href=${href(game.id, 'source')}>${t('openFiles')}<//>
    <//>`;
}

/** A line at the foot of a table, which opens into the list. @param {{problems: import('../../shared/live.js').NoteList}} props */
export function Problems({problems}) {
  const {kind, text} = verdict(problems);
  return problems.notes.length > 0 && html`
    <details class="design-problems">
      <summary><span class="badge ${kind}">${text}</span><span lang="en">${problems.notes[0].message}</span></summary>
      <div tabindex="0"><${ProblemList} problems=${problems} /></div>
    </details>`;
}

/** @param {{facts: Setting[]}} props */
function Facts({facts}) {
  /** @param {'title' | 'authors' | 'players' | 'age' | 'minutes' | 'version'} name @param {object} more */
  const field = (name, more = {}) => {
    const setting = facts.find(fact => fact.name === name);
    return html`<${SettingField} setting=${setting} label=${t(name)} optional=${!setting?.inherited && !setting?.overrides} ...${more} />`;
  };
  return html`
    ${field('title', {class: 'design-title'})}
    ${field('authors', {list: true, hint: t('authorsHint')})}
    <div class="design-pairs">
      ${field('players', {placeholder: '2-6'})}${field('age', {placeholder: '10+'})}
      ${field('minutes', {placeholder: '20-40'})}${field('version', {placeholder: '1.0'})}
    </div>
    <p class="hint">${t('factsHint')}</p>`;
}

const builtIn = /** @type {Record<string, string>} */ ({accent: '#274b6d', ink: '#1f232b', paper: '#ffffff'});

/** @param {{settings: Setting[], colors: Record<string, string>}} props */
function Colors({settings, colors}) {
  return html`
    <p class="hint">${t('colorsHint')}</p>
    <div class="design-pairs">
      ${settings.map(setting => {
        const known = Object.hasOwn(builtIn, setting.name);
        return html`
          <${SettingField} key=${setting.name} setting=${setting} kind="color" swatches=${false}
            optional=${known && !setting.inherited && !setting.overrides} placeholder=${known ? builtIn[setting.name] : ''}
            colors=${withBlank(colors, colors[setting.name])} label=${known ? t(/** @type {'ink'} */ (setting.name)) : spelt(setting.name)} />`;
      })}
    </div>`;
}

/** @param {{labels: Setting[]}} props */
function Labels({labels}) {
  if (labels.length === 0) return html`<${Notice}>${t('noLabels')}<//>`;
  return html`
    <p class="hint">${t('labelsHint')}</p>
    ${labels.map(setting => html`<${SettingField} key=${setting.name} setting=${setting} kind="markup" label=${spelt(setting.name)} />`)}`;
}
