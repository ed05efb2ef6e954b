// Problems are worded for the command line. This rewords them for someone who has only the app.

/** What stands in the app for a flag or a command. Hints are in English. @type {[RegExp, string][]} */
const equivalents = [
  [/(?:a )?(larger )?--paper\b/g, '$1paper'],
  [/--margin (?=\d)/g, 'a margin of '],
  [/--margin\b/g, 'margin'],
  [/use --sides manual/g, 'choose “Turn by hand”'],
  [/build without --box/g, 'leave out the box'],
  [/with --only(?: \S+ and no --cutter)?$/g, 'under “More”'],
  [/(?:add|use) --max-size/g, 'under “More”, limit a file’s size to'],
  [/, as pnpress build does.*/g, ''],
  [/with pnpress calibrate/g, 'with “Line up fronts and backs”'],
  [/run pnpress translate to add it to the PO file/g, 'add it under “Translate”'],
  [/with "pnpress translate [^"]*"/g, 'under “Translate”'],
  [/between the quotes of msgstr\S*/g, 'under “Translate”'],
  [/remove "#, fuzzy".*/g, 'choose “It is still right”'],
  [/"pnpress icons WORD" searches the icons/g, 'click a card’s icon to search for another'],
  [/(?:use |with )?--[a-z-]+(?: none)? \(in a set, ([^)]*)\)/g, '“$1” in its set, under “Files”'],
];

const needsTerminal = /(?:^|[\s("])--[a-z]|(?:run |")pnpress [a-z]|pnpress (?:build|translate|settings|export|pack|check)\b/;

/** Names the app's controls in a hint, and leaves out each piece of advice that only a command can follow. @param {string} hint */
export function appHint(hint) {
  return equivalents.reduce((text, [command, control]) => text.replace(command, control), hint)
    .split(/(?=; |, or )/).filter(advice => !needsTerminal.test(advice)).join('')
    .replace(/^[;,] (?:or )?/, '');
}

/** Names a game's files as they are within its folder. @param {string} text @param {string} folder */
export const withinFolder = (text, folder) => (folder ? [`${folder}/`, `${folder}\\`, `${folder.replaceAll('\\', '/')}/`] : [])
  .reduce((text, start) => text.replaceAll(start, ''), text);

/** A reviver for the server's JSON, which rewords its problems and nothing else. @param {string} folder of the open game */
export const rewording = folder => (/** @type {string} */ key, /** @type {any} */ value) => {
  if (!['notes', 'problems'].includes(key) || !Array.isArray(value)) return value;
  return value.map(note => (typeof note?.message !== 'string' ? note : {
    ...note,
    message: withinFolder(note.message, folder),
    hint: appHint(withinFolder(note.hint ?? '', folder)),
    place: withinFolder(note.place ?? '', folder),
  }));
};
