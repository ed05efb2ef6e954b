back-overflow:
  severities: [error]
  draftable: true
  meaning: The back cover of the rules does not fit on one page.

box-overflow:
  severities: [error]
  draftable: true
  meaning: A box does not fit in the space that it is given.

figure-overflow:
  severities: [error]
  draftable: true
  meaning: A figure in the rules does not fit on a page.

missing-character:
  severities: [error]
  draftable: true
  meaning: No font has one of the characters in a text.

table-overflow:
  severities: [error]
  draftable: true
  meaning: A table in the rules does not fit on a page.

text-hidden:
  severities: [error]
  draftable: true
  meaning: A text is covered or cut off.

text-overflow:
  severities: [error]
  draftable: true
  meaning: A text does not fit in its box.

unknown-icon:
  severities: [error]
  draftable: true
  meaning: There is no icon of this name.

