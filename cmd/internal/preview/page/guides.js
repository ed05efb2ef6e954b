// The trim line and the safe zone of a piece that has a cut or a radius.

const svg = name => document.createElementNS('http://www.w3.org/2000/svg', name);

// showGuides lays them over a picture's paper. Without guides, the style sheet draws a plain outline.
export function showGuides(paper, {width, height}, guides) {
  paper.classList.toggle('shaped', Boolean(guides));
  let drawing = paper.querySelector('svg');
  if (!guides) return drawing?.remove();
  if (!drawing) {
    drawing = paper.appendChild(svg('svg'));
    drawing.setAttribute('aria-hidden', 'true');
    for (const name of ['trim-line', 'safe-line', 'safe-line']) drawing.appendChild(svg('path')).classList.add(name);
  }
  drawing.setAttribute('viewBox', `0 0 ${width} ${height}`);
  [guides.trim, guides.safe, guides.safe].forEach((data, i) => drawing.children[i].setAttribute('d', data));
}
