// What the reader has chosen. It is kept in the address, so that it lasts through a reload.

export const parts = ['cards', 'sheets', 'rules'];
export const zooms = [25, 50, 75, 100, 150, 200, 300]; // per cent of the printed size

const saved = new URLSearchParams(location.hash.slice(1));
const savedZoom = (part, usual) => zooms.find(zoom => String(zoom) === saved.get(part)) ?? usual;

export const settings = {
  part: parts.find(part => part === saved.get('part')) ?? 'cards',
  // With no languages, the server shows those of the command line.
  languages: saved.getAll('lang').slice(0, 2),
  zoom: {cards: savedZoom('cards', 75), sheets: savedZoom('sheets', 50), rules: savedZoom('rules', 75)},
  backs: saved.get('backs') !== 'false',
  trim: saved.get('trim') === 'true',
  safe: saved.get('safe') === 'true',
};

export function saveSettings() {
  const {part, zoom, backs, trim, safe} = settings;
  const values = new URLSearchParams({part, ...zoom, backs, trim, safe});
  for (const language of settings.languages) values.append('lang', language);
  history.replaceState(null, '', `#${values}`);
}
