bad-color:
  severities: [error]
  literal: true
  meaning: |
    A colour or a gradient cannot be read.
  files:
    deck.yaml: |
      sets:
        items: {front: item, cards: [Rope]}
      templates:
        item: {text: $name, padding: safe, color: grean}
  mend: |
    Use a colour of the theme, a common English name, or a code in quotes such as `"#2e7d32"`.
    A gradient needs two colours or more. Here, change `grean` to `green`.

box-overflow:
  severities: [error]
  draftable: true
  meaning: |
    What a box of a template holds is too wide or too tall for it.
  files:
    deck.yaml: |
      sets:
        items: {front: item, cards: [Rope]}
      templates:
        item:
          column:
            - {icon: key, height: 50mm}
            - {icon: key, height: 50mm}
  mend: |
    Make the contents smaller or the box larger, or let them share the room. Here, change `50mm` to `fill`.

card-continues:
  severities: [notice]
  meaning: |
    A card with no template of its own has more text than one card holds, even in small type.
    It goes on to further cards, numbered 1/2, 2/2 and so on, and nothing is left out.
  example: |
    A row of a table with a page of text in one cell, or with forty columns.
  mend: |
    Nothing needs mending. To keep each on one card, choose a larger size, such as `--size tarot` for a
    bare table, or write a template that shows fewer fields.

icon-hidden:
  severities: [error, warning]
  draftable: true
  meaning: |
    An icon that tells the player something is covered, or is off the card.
    Such an icon comes from a field, a `repeat`, an `each` or a text. Any other icon is ornament, and
    gets a warning only if it misses the card altogether.
  files:
    deck.yaml: |
      sets:
        items: {front: item, cards: [{name: Giant, life: 8}]}
      templates:
        item:
          layers:
            - {at: [5mm, 20mm], row: [{icon: hearts, repeat: $life, width: 6mm}]}
            - {at: [29mm, 15mm], width: 30mm, height: 30mm, background: tan}
  mend: |
    Move the boxes apart, or write `decorative: true` if the icon is ornament. Here, change `15mm` to `35mm`.

icon-invisible:
  severities: [warning]
  meaning: |
    An icon that tells the player something has too little contrast with what lies behind it.
    A repeated icon may be dim, to mean "empty", so long as it can be made out. An icon under 1 mm never can.
  files:
    deck.yaml: |
      sets:
        items: {front: item, cards: [{name: Giant, life: 3}]}
      templates:
        item: {padding: safe, background: ink, row: [{icon: hearts, repeat: $life}]}
  mend: |
    Give it another `color`, or write `decorative: true` if it is ornament. Here, change `ink` to `ivory`.

text-hidden:
  severities: [error, warning]
  draftable: true
  meaning: |
    A text is covered by another box.
    A third or more of some letter is lost under a background, a border, an icon, a tile or a picture.
    A watermark gets a warning, and only if all of it is lost.
  files:
    deck.yaml: |
      sets:
        items: {front: item, cards: [Rope]}
      templates:
        item:
          layers:
            - {text: $name, padding: safe}
            - {at: [0, 0], width: fill, height: 20mm, background: navy}
  mend: |
    Move the boxes apart, or put the text last, since the last box in layers lies uppermost.
    Here, change `[0, 0]` to `[0, 30mm]`.

text-invisible:
  severities: [warning]
  meaning: |
    A text has too little contrast with what lies behind it.
    It needs 2 to 1, or 1.5 to 1 from 18 pt. Write `decorative: true` in a box that is only ornament.
  files:
    deck.yaml: |
      sets:
        items: {front: item, cards: [Rope]}
      templates:
        item: {text: $name, padding: safe, color: navy, background: navy}
  mend: |
    Give its box another `color` or `background`. Here, change `color: navy` to `color: white`.

text-near-trim:
  severities: [warning]
  meaning: |
    A text is within 3 mm of the card's edge, where a cut may reach it.
  files:
    deck.yaml: |
      sets:
        items: {front: item, cards: [Rope]}
      templates:
        item: {text: $name, padding: 1mm}
  mend: |
    Move it inwards. Here, change `1mm` to `safe`.

text-overflow:
  severities: [error]
  draftable: true
  meaning: |
    A text does not fit, even at the smallest size that it is allowed.
    It may be on a card, in the rules or on the tuck box. A translation is often longer than its original.
    On a card, `continue: true` lets a long text go on to further cards.
  files:
    deck.yaml: |
      sets:
        items: {front: item, cards: [Harbourmaster]}
      templates:
        item: {text: $name, padding: safe, max-lines: 1, size: 40pt}
  mend: |
    Shorten the text, enlarge its box, or let it shrink. Here, change `40pt` to `40pt, min-size: 12pt`.

text-overlap:
  severities: [warning]
  meaning: |
    One text runs into another.
  files:
    deck.yaml: |
      sets:
        items: {front: item, cards: [Rope]}
      templates:
        item:
          padding: safe
          layers: [{text: $name}, {text: Item}]
  mend: |
    Give the boxes sizes that keep them apart, or put them in a row or a column.
    Here, change `layers` to `column`.

text-too-small:
  severities: [warning]
  meaning: |
    A text is set at under 4 pt, which is too small to read.
  files:
    deck.yaml: |
      sets:
        items: {front: item, cards: [Rope]}
      templates:
        item: {text: $name, padding: safe, size: 2pt}
  mend: |
    Give it a larger `size` or `min-size`. Here, change `2pt` to `8pt`.

unknown-font:
  severities: [error]
  literal: true
  meaning: |
    A font is neither in the theme nor bundled.
    The fonts that are installed on your computer are never read.
  files:
    deck.yaml: |
      sets:
        items: {front: item, cards: [Rope]}
      templates:
        item: {text: $name, padding: safe, font: Arial}
  mend: |
    Copy the font's file into the deck's folder and name it under the theme's `fonts`, or use a bundled
    one. Here, change `Arial` to `noto-sans`.

unknown-symbol:
  severities: [error, warning]
  meaning: |
    A field of symbols holds something that is neither a whole number nor one of the deck's own icons.
    Capital and small letters count as different.
    In text it is a warning, for something in braces that is none of the deck's shorthand.
  files:
    deck.yaml: |
      theme:
        icons: {R: {icon: flame, color: red}}
      sets:
        spells:
          fields: {cost: symbols}
          cards:
            spark: {name: Spark, cost: 2r}
  mend: |
    Correct the symbol, or name it under `theme: icons:`. Here, change `2r` to `2R`.

unknown-icon:
  severities: [error, warning]
  literal: true
  draftable: true
  meaning: |
    There is no icon of this name.
    Inside a text it is a warning, and the name prints as typed.
  files:
    deck.yaml: |
      sets:
        items:
          front: basic
          cards:
            key: {name: Key, icon: kye}
  mend: |
    Find a name with `pnpress icons WORD`. Here, change `kye` to `key`.

unknown-keyword:
  severities: [error]
  meaning: |
    A text has a word in double brackets that is none of the deck's keywords.
  files:
    deck.yaml: |
      keywords:
        ward: {name: Ward $value, reminder: Prevent $value damage.}
      sets:
        items:
          front: basic
          cards:
            shield: {name: Shield, text: "[[wrad 2]]"}
  mend: |
    Correct the word, add the keyword, or put a backslash before the brackets to print them. Here, change `wrad` to `ward`.

bad-keyword:
  severities: [error, warning]
  meaning: |
    A keyword is not written as it needs to be.
    It lacks its value, or has one that it would not print. It is a warning if its brackets never close.
  files:
    deck.yaml: |
      keywords:
        ward: {name: Ward $value, reminder: Prevent $value damage.}
      sets:
        items:
          front: basic
          cards:
            shield: {name: Shield, text: "[[ward]]"}
  mend: |
    Give a value to just those keywords that read `$value`. Here, change `[[ward]]` to `[[ward 2]]`.

style-ignored:
  severities: [notice]
  meaning: |
    Styled words go without a key of their style.
    Keys such as `background` are for whole boxes. The words take the style's other keys.
  files:
    deck.yaml: |
      theme:
        styles:
          venom: {color: purple, background: yellow}
      sets:
        items:
          front: basic
          cards:
            fang: {name: Fang, text: It gives <venom>Poison</venom>.}
  mend: |
    Give the words a box of their own, or a style without that key. Here, change `background: yellow` to `bold: true`.

style-dropped:
  severities: [warning]
  meaning: |
    A text has words in a style of the theme, and its translation has none in that style.
  files:
    deck.yaml: |
      theme:
        styles:
          venom: {color: purple}
      sets:
        items:
          front: basic
          cards:
            fang: {text: <venom>Poison</venom>}
    translations/de.po: |
      msgctxt "items/fang/text"
      msgid "<venom>Poison</venom>"
      msgstr "Gift"
  mend: |
    Put the tags around the matching words. Here, change `Gift` to `<venom>Gift</venom>`.

unknown-tag:
  severities: [warning]
  meaning: |
    A text has a pair of tags that pnpress does not carry out, so they print as typed.
    It knows `<b>`, `<strong>`, `<i>`, `<em>`, `<u>`, `<s>`, `<del>`, `<strike>`, `<sup>` and `<sub>`, with nothing more in the brackets.
    A tag may also name a style of the theme.
  files:
    deck.yaml: |
      sets:
        items:
          front: basic
          cards:
            rope: {name: Rope, text: Climb <big>one</big> wall.}
  mend: |
    Remove the tags, or put a backslash before the first to print them. Here, change `<big>one</big>` to `<b>one</b>`.
