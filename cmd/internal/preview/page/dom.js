// Changes to the page that keep its nodes, and so its scroll position and focus.
// Text from a deck is only ever given to text nodes.

export const byId = id => document.getElementById(id);

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// reconcile gives parent one child for each item, reusing the child that has the item's key.
export function reconcile(parent, items, keyOf, create, update = () => {}) {
  const keys = items.map(keyOf);
  const wanted = new Set(keys);
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (wanted.has(child.dataset.key) && !kept.has(child.dataset.key)) kept.set(child.dataset.key, child);
    else child.remove();
  }
  let next = parent.firstElementChild;
  items.forEach((item, i) => {
    const child = kept.get(keys[i]) ?? create(item);
    kept.delete(keys[i]);
    child.dataset.key = keys[i];
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
    update(child, item);
  });
}

export const count = (n, noun) => `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

export function goTo(node, block) {
  node?.scrollIntoView({block});
  node?.focus({preventScroll: true});
}

export function languageName(tag) {
  if (tag === 'pseudo') return 'Pseudo-language';
  try {
    return new Intl.DisplayNames('en', {type: 'language', languageDisplay: 'standard'}).of(tag);
  } catch {
    return tag;
  }
}
