// The cards screen: every card, or one of them beside its form.
//
// Its routes are …/cards, …/cards/SET/card/NUMBER, and …/cards/SET/ID, which leads to the number.

import {Loading} from '../../shared/controls.js';
import {html, useEffect, useState} from '../../vendor/preact.js';
import {get} from '../api.js';
import {go, href} from '../router.js';
import {Editor} from './editor.js';
import {cardHref} from './model.js';
import {Overview} from './overview.js';

/** @param {import('../main.js').ScreenProps} props */
export default function Cards({game, args: [set, id, number]}) {
  const [filter, setFilter] = useState({query: '', only: '', backs: false});
  if (number) return html`<${Editor} game=${game} set=${set} number=${Number(number)} />`;
  if (id) return html`<${ById} key="${set}/${id}" game=${game} set=${set} id=${id} />`;
  return html`<${Overview} game=${game} filter=${filter} onFilter=${setFilter} />`;
}

/** @param {{game: import('../main.js').Game, set: string, id: string}} props */
function ById({game, set, id}) {
  useEffect(() => {
    let wanted = true;
    get(`games/${game.id}/card?${new URLSearchParams({set, card: id})}`)
      .then(card => cardHref(set, card.number), () => href(game.id, 'cards'))
      .then(address => wanted && go(address, {replace: true}));
    return () => void (wanted = false);
  }, []);
  return html`<${Loading} />`;
}
