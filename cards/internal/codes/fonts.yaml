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
