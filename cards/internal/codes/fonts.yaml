bad-font:
  severities: [error, warning]
  meaning: |
    One of the deck's own fonts cannot be used.
    Its file is damaged or is not a font, or the theme gives it no regular style. It is a warning when
    only some characters cannot be drawn, since a bundled font then prints those.
  files:
    deck.yaml: |
      theme:
        fonts: {body: mine.ttf}
      sets:
        items: {cards: [Rope]}
    mine.ttf: |
      This is not a font.
  mend: |
    Get the font again as a TTF or OTF file, or use a bundled one. Here, change `mine.ttf` to `noto-sans`.

missing-character:
  severities: [error]
  draftable: true
  meaning: |
    No font has one of the characters in a text.
  files:
    deck.yaml: |
      sets:
        items: {cards: [Rune ᚠ]}
  mend: |
    Name a font file that has it under the theme's `fonts`, or use another character or an icon.
    Here, change `ᚠ` to `<rune-stone>`.

font-fallback:
  severities: [notice]
  meaning: |
    A font that the deck chose lacks some letters or digits, so a bundled font prints them.
    They can be read, but may look unlike their neighbours.
  files:
    deck.yaml: |
      theme:
        fonts: {display: playfair-display, body: playfair-display}
      sets:
        items: {cards: [Φύλακας]}
  mend: |
    Choose a font that has the letters, for the whole deck or under the theme's `languages` for one
    edition. Here, change `playfair-display` to `alegreya`.

unmarked-breaks:
  severities: [notice]
  meaning: |
    A Khmer, Lao or Burmese text needs more than one line, and nothing in it marks where its words end.
    Its lines break only at spaces and punctuation, so they may be uneven or too wide.
  example: |
    A long Khmer sentence with no spaces, in a narrow box.
  mend: |
    Put a zero-width space (U+200B) between words, wherever a line may break. It prints nothing.

tight-text:
  severities: [notice]
  meaning: |
    A card or the rules have no room for what their script usually gets, and are printed without.
    Its lines are closer, its digits keep the theme's font, and stressed words are underlined instead of bold.
    A Thai line may break inside a word.
  example: |
    A Japanese name with a word in *stars*, in a box that is too narrow for that word in bold.
  mend: |
    Shorten the text, or give it more room.

font-embedding:
  severities: [notice]
  meaning: |
    One of the deck's own font files says that it may not be put inside a PDF.
    Every PDF that pnpress writes holds the letters that it prints.
  example: |
    A font that was sold for use on one computer, named under the theme's `fonts`.
  mend: |
    Read the font's licence, which may allow more than the file says. If it does not, choose another
    font before you share the files.
