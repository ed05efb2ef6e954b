bad-copies:
  severities: [error]
  meaning: |
    A number of copies is not a whole number from 0 up.
  files:
    deck.yaml: |
      sets:
        items:
          cards:
            rope: {name: Rope, copies: two}
  mend: |
    Write it in digits. Here, change `two` to `2`.

bad-id:
  severities: [error]
  meaning: |
    The id of a set or a card cannot be used.
    It is empty, it holds a slash or a comma, or the card has two different ids.
  files:
    deck.yaml: |
      sets:
        items:
          cards:
            rope/long: {name: Long rope}
  mend: |
    Give it one id made of letters, digits and hyphens. Here, change `rope/long` to `long-rope`.

bad-language:
  severities: [error, warning]
  meaning: |
    A language is not named by a tag such as en, vi or zh-Hant.
    Two translations for one language are an error too. It is a warning when a translation's file
    name is not a tag, or is not the language that the file says it holds.
  files:
    deck.yaml: |
      language: Deutsch!
      sets:
        items: {cards: [Seil]}
  mend: |
    Use the language's tag, and keep one file for each language. Here, change `Deutsch!` to `de`.

back-outline:
  severities: [error]
  meaning: |
    A back cannot lie behind its front.
    Its template has a `shape` that crosses the outline of its set, so the back would be cut off
    in one place and bare in another. From behind, a lopsided outline has left and right changed round.
  files:
    deck.yaml: |
      sets:
        flags: {size: 60x60mm, cut: M0 0 L100 50 L0 100 Z, back: reverse, cards: [Red]}
      templates:
        reverse: {shape: M0 0 L100 50 L0 100 Z, background: navy}
  mend: |
    Remove `shape` from the back's outermost box. It then takes the set's outline, mirrored.

bad-outline:
  severities: [error]
  meaning: |
    A set's pieces cannot be cut out.
    The line of its `cut` crosses itself, has several parts, encloses
    nothing or is too narrow for its `radius`; or the size is round or hex, and so has an outline already.
  files:
    deck.yaml: |
      sets:
        items: {size: 60x60mm, cut: M0 0 L100 100 L100 0 L0 100 Z, cards: [Rope]}
  mend: |
    Draw one line that goes once round the piece, or name a shape. Here, write `cut: hexagon`.

bad-size:
  severities: [error]
  meaning: |
    A card size cannot be read, or is too small or too large.
  files:
    deck.yaml: |
      size: pocker
      sets:
        items: {cards: [Rope]}
  mend: |
    Use a name that `pnpress list` shows, or measures such as `63x88mm` or `25mm round`.
    Here, change `pocker` to `poker`.

bad-value:
  severities: [error]
  literal: true
  meaning: |
    A key or a field has a value that it cannot take.
  files:
    deck.yaml: |
      sets:
        items:
          fields: {cost: number}
          cards:
            rope: {name: Rope, cost: cheap}
  mend: |
    The message or its hint says what is allowed. Here, change `cheap` to `1`.

bare-name:
  severities: [warning]
  meaning: |
    A card is named by what looks like its number of copies.
    A single value after a card's id is its name, even if that value is a number or "none".
  files:
    deck.yaml: |
      sets:
        items:
          cards:
            rope: 3
  mend: |
    Say which you mean. Here, change `3` to `{name: Rope, copies: 3}`.

blank-front:
  severities: [warning]
  meaning: |
    A card's template shows nothing for it, so its front is blank.
  files:
    deck.yaml: |
      sets:
        items:
          front: item
          cards:
            rope: {name: Rope, rare: false}
      templates:
        item: {if: $rare, text: $name, padding: safe}
  mend: |
    Look at the template's `if` and `unless`, and at the fields that it reads.
    Here, change `rare: false` to `rare: true`.

cards-replaced:
  severities: [notice]
  meaning: |
    A list of cards takes the place of all the inherited cards of its set.
  files:
    base.yaml: |
      sets:
        items:
          cards:
            rope: {name: Rope, cost: 1}
    deck.yaml: |
      extends: base.yaml
      sets:
        items:
          cards: [Lamp]
  mend: |
    If that is meant, do nothing. To keep the inherited cards, write yours by id.
    Here, change `[Lamp]` to `{lamp: {name: Lamp, cost: 2}}`.

columns-matched:
  severities: [notice]
  meaning: |
    The columns of a table were matched with the fields of a built-in design, by their usual names.
  files:
    cards.csv: |
      Word,Meaning
      der Hund,the dog
  command: pnpress check cards.csv --design flash
  mend: |
    If they match as you meant, do nothing. Otherwise give a column the very name of the design's field.

copies-used:
  severities: [notice]
  meaning: |
    A column of a table was taken as the number of copies.
  files:
    cards.csv: |
      name,count
      Rope,3
  command: pnpress check cards.csv
  mend: |
    If that is meant, do nothing. To print the column as a field, use `--copies-column none`, or
    `copies-column: none` in a set.

cycle:
  severities: [error]
  meaning: |
    A template or a field ends up inside itself.
  files:
    deck.yaml: |
      sets:
        items: {front: item, cards: [Rope]}
      templates:
        item: {use: frame}
        frame: {use: item}
  mend: |
    Break the circle at any point. Here, change `use: item` to `use: basic`.

duplicate-id:
  severities: [error]
  meaning: |
    Two cards of one set have the same id.
  files:
    deck.yaml: |
      sets:
        items:
          cards:
            rope: {name: Rope}
            rope: {name: Chain}
  mend: |
    Give each card its own id, or use `copies` to print one card twice.
    Here, change `rope: {name: Chain}` to `chain: {name: Chain}`.

duplicate-key:
  severities: [error]
  meaning: |
    A key or a field is written twice in one place, so one value would be lost.
  files:
    deck.yaml: |
      sets:
        items:
          cards:
            rope: {name: Rope, cost: 1, cost: 2}
  mend: |
    Keep one of them, or rename the other. Here, change `cost: 2` to `weight: 2`.

encoding:
  severities: [error, notice]
  meaning: |
    A file's characters cannot be read for certain.
    Decks, rules and translations must be Unicode text. A table may have an older encoding if you name
    it. It is a notice when you name one but the file is Unicode after all.
  files:
    cards.csv: |
      name,text
      Café,Rest for a turn.
  command: pnpress check cards.csv --encoding windows-1252
  mend: |
    Save the file as UTF-8, which a spreadsheet calls "CSV UTF-8", or name its true encoding.
    Here, change `windows-1252` to `utf-8`.

extends-clash:
  severities: [error]
  meaning: |
    Two of the decks that this one extends disagree.
    They give one thing different values, or one drops a card that the other changes.
    pnpress does not choose between them.
  files:
    red.yaml: |
      title: Red
      sets:
        items: {cards: [Rope]}
    blue.yaml: |
      title: Blue
    deck.yaml: |
      extends: [red.yaml, blue.yaml]
      language: en
  mend: |
    Write the value that you want in your own deck.
    Here, change `language: en` to `title: Purple`.

extends-cycle:
  severities: [error]
  meaning: |
    Decks extend one another in a circle.
  files:
    base.yaml: |
      extends: deck.yaml
      sets:
        items: {cards: [Rope]}
    deck.yaml: |
      extends: base.yaml
  mend: |
    Remove the `extends` line from the deck that the others start from, which here is `base.yaml`.

extra-cells:
  severities: [error]
  meaning: |
    A row of a table has more cells than its header.
    Most often a text holds the separator: a comma in a CSV file, or a bar in a table of the rules.
  files:
    cards.csv: |
      name,text
      Rope,Climb, then rest.
  command: pnpress check cards.csv
  mend: |
    In the rules, write `\|` for a bar. In a CSV file, put quotes around the text.
    Here, change `Climb, then rest.` to `"Climb, then rest."`

impossible-condition:
  severities: [warning]
  meaning: |
    An `if` or an `unless` looks for a value that its field can never have.
    It is text or a misspelt range where the field holds numbers, a word outside the field's `one of`, or an id
    that the field's set lacks. A value that no card happens to have is fine.
  files:
    deck.yaml: |
      sets:
        items:
          front: item
          fields: {cost: number}
          cards:
            rope: {name: Rope, cost: 4}
      templates:
        item:
          padding: safe
          column: [{text: $name}, {text: Costly, if: {cost: 3-5}}]
  mend: |
    Write each value that you mean, spelt as on the cards. Here, change `3-5` to `3..5`.

bad-sum:
  severities: [error]
  meaning: |
    A sum has no result.
    The text in `$(= …)` divides by zero, reads text or an unknown field, or is unfinished.
  files:
    deck.yaml: |
      sets:
        units:
          front: unit
          cards:
            ogre: {name: Ogre, power: high}
      templates:
        unit:
          padding: safe
          column: [{text: $name}, {text: Sell for $(= power * 2)}]
  mend: |
    Give the field a number, or show the box only on the cards that have one. Here, change `high` to `5`.

unused-row:
  severities: [warning]
  meaning: |
    Each set that reads a table has a `where`, and a row matches none of them, so it is not printed.
  files:
    deck.yaml: |
      sets:
        spells: {cards: cards.csv, where: {type: spell}}
        traps: {cards: cards.csv, where: {type: trap}}
    cards.csv: |
      name,type
      Spark,spell
      Pit,trap
      Snare,trpa
  mend: |
    Correct the row. If it is meant to stay out, give it 0 copies, or a set with `print: false`. Here, change `trpa` to `trap`.

incomplete-card:
  severities: [warning]
  meaning: |
    A new card lacks a field that every inherited card of its set has.
    Or a card lacks one that its design needs, such as the answer of a flash card.
  files:
    base.yaml: |
      sets:
        items:
          cards:
            rope: {name: Rope, cost: 1}
    deck.yaml: |
      extends: base.yaml
      sets:
        items:
          cards:
            lantern: {name: Lantern}
  mend: |
    Add the field, with `""` if it should be empty. Here, change `name: Lantern` to `name: Lantern, cost: 2`.

limit:
  severities: [error]
  meaning: |
    A deck, a table or a face is larger than pnpress allows.
    The limits lie far beyond any real game, so this is most often a slip. The message names the limit.
  files:
    deck.yaml: |
      sets:
        items: {copies: 9000, cards: [A, B, C, D, E, F, G, H, I, J, K, L]}
  mend: |
    Look for a number that is too large, or split the deck. From a large workbook, copy just the cards
    into a new one. Here, change `9000` to `9`.

misplaced-key:
  severities: [error, warning]
  meaning: |
    A line is indented so that it belongs to the wrong thing.
    It is an error where it cannot be meant, and otherwise a warning.
  files:
    deck.yaml: |
      sets:
        items:
          cards:
            rope: {name: Rope}
            copies: 3
  mend: |
    Indent a card's fields under its id, and line a set's keys up with `cards:`.
    Here, take two spaces from the start of the last line.

missing-deck:
  severities: [error]
  meaning: |
    There is no deck of this name, or the folder holds no deck.yaml.
  files:
    deck.yaml: |
      extends: mansoin
  mend: |
    Check the name or the path, on the command line or after `extends`. `pnpress list` shows the
    bundled decks. Here, change `mansoin` to `mansion`.

missing-translation:
  severities: [warning]
  meaning: |
    A text is not translated, so the original is printed.
  files:
    deck.yaml: |
      sets:
        items: {cards: [Rope]}
    translations/de.po: |
      msgctxt "items/rope/name"
      msgid "Rope"
      msgstr ""
  mend: |
    Run `pnpress translate . de`, with your own language, to add every text to the translator's file.
    Then fill in each empty `msgstr`.

mixed-content:
  severities: [error]
  meaning: |
    A box of a template is given two things to show.
    A box has at most one of `text`, `icon`, `image`, `row`, `column`, `layers` and `use`.
  files:
    deck.yaml: |
      sets:
        items: {front: item, cards: [Rope]}
      templates:
        item: {padding: safe, text: $name, icon: key}
  mend: |
    Give each a box of its own, in a row, a column or layers.
    Here, change `text: $name, icon: key` to `column: [{text: $name}, {icon: key}]`.

mixed-language:
  severities: [warning]
  meaning: |
    A deck names a language in which the deck that it extends has no edition.
    The cards that it inherits stay as they were written.
  files:
    base.yaml: |
      language: en
      sets:
        items: {cards: [Rope]}
    deck.yaml: |
      extends: base.yaml
      language: de
  mend: |
    Name one of the parent's languages, or translate the inherited text into yours with `pnpress translate`.
    Here, change `language: de` to `language: en`.

needs-quotes:
  severities: [error, warning]
  meaning: |
    YAML reads part of a text as one of its own marks, so that part would be lost.
    The usual causes are `#`, a colon, brackets, and a comma inside `{ }`.
  files:
    deck.yaml: |
      sets:
        items:
          cards:
            rope:
              name: Rope
              text: Go to room #3 and rest.
  mend: |
    Put the whole text in quotes. Here, change `Go to room #3 and rest.` to `"Go to room #3 and rest."`

newer-format:
  severities: [error]
  meaning: |
    The deck was written for a newer pnpress than this one.
  files:
    deck.yaml: |
      format: 99
      sets:
        items: {cards: [Rope]}
  mend: |
    Install a newer pnpress. If you meant the version of your game, remove the line: `format` is not that.

no-cards:
  severities: [error, warning]
  meaning: |
    A deck, a table or a set has no cards.
    It is a warning when just one set lists none. Write `cards: []` if that set is meant to be empty.
  files:
    deck.yaml: |
      sets:
        items: {cards: []}
  mend: |
    Add cards. A table needs a row of column names and then a row for each card.
    Here, change `[]` to `[Rope, Key]`.

not-a-list:
  severities: [warning]
  meaning: |
    A template goes through a field that has commas but is not a list.
    The whole field is then one item.
  files:
    deck.yaml: |
      sets:
        rooms:
          front: room
          cards:
            hall: {loot: "rope, key"}
      templates:
        room:
          padding: safe
          column: [{each: $loot, text: $item}]
  mend: |
    Declare it as `list of text` under the set's `fields`, or write it as a list.
    Here, change `"rope, key"` to `[rope, key]`.

sheet-used:
  severities: [notice]
  meaning: |
    A workbook has several sheets, and this says which one gave the cards.
  example: |
    `cards.xlsx` has the sheets "Notes" and "Items", and the cards are read from "Items".
  mend: |
    If that is right, do nothing. Choose another with `--sheet`, or with `sheet:` in a set.

syntax:
  severities: [error]
  meaning: |
    A YAML, JSON or CSV file cannot be read past this point.
    Often a bracket or a quote is not closed, a colon has no space after it, or a line is badly indented.
  files:
    deck.yaml: |
      sets:
        items:
          cards: [Rope, Key
  mend: |
    Follow the hint, and look at the line above too. Here, change `Key` to `Key]`.

unknown-card:
  severities: [error]
  meaning: |
    A deck changes or drops a card that it does not inherit.
  files:
    base.yaml: |
      sets:
        items:
          cards:
            rope: {name: Rope, cost: 1}
    deck.yaml: |
      extends: base.yaml
      sets:
        items:
          cards:
            roep: {cost: 2}
  mend: |
    Use the id that `pnpress list` shows. If the card is new, give it all its fields.
    Here, change `roep` to `rope`.

unknown-field:
  severities: [error, warning]
  meaning: |
    Something reads or names a field that no card has.
    In a template this is an error. In a card's own text it is a warning, and the word prints as typed.
  files:
    deck.yaml: |
      sets:
        items: {front: item, cards: [Rope]}
      templates:
        item: {text: $nmae, padding: safe}
  mend: |
    Correct the name, or declare the field under the set's `fields`. Write `$$` for a dollar sign.
    Here, change `$nmae` to `$name`.

unknown-key:
  severities: [error]
  meaning: |
    A key is not one that pnpress knows in this place.
    It is misspelt, or indented so that it belongs to the wrong thing.
  files:
    deck.yaml: |
      titel: Harbour
      sets:
        items: {cards: [Rope]}
  mend: |
    The hint gives the nearest key. Here, change `titel` to `title`.

unknown-reference:
  severities: [error]
  meaning: |
    Something refers to a card, a set or a step of the set-up that is not there.
    A card with no copies counts as not there.
  files:
    deck.yaml: |
      sets:
        items: {cards: [Rope, Key]}
        rooms:
          fields: {loot: items}
          cards:
            hall: {name: Hall, loot: kye}
  mend: |
    Use the id that `pnpress list` shows, or remove the mention. Here, change `kye` to `key`.

unknown-set:
  severities: [error]
  meaning: |
    A deck seems to change an inherited set, but spells its id differently.
  files:
    base.yaml: |
      sets:
        items:
          cards:
            rope: {name: Rope, cost: 1}
    deck.yaml: |
      extends: base.yaml
      sets:
        itmes: {copies: 2}
  mend: |
    Correct the id. If the set is new, give it a `front`. Here, change `itmes` to `items`.

unknown-style:
  severities: [error]
  meaning: |
    A box uses a style that the theme does not have.
  files:
    deck.yaml: |
      theme:
        styles:
          title: {size: 14pt, bold: true}
      sets:
        items: {front: item, cards: [Rope]}
      templates:
        item: {text: $name, padding: safe, style: titel}
  mend: |
    Correct the name, or add the style to the theme. Here, change `titel` to `title`.

unknown-template:
  severities: [error, warning]
  meaning: |
    A front, a back or a box names a template that does not exist.
    It is a warning when a table's column `front` or `back` names templates in only some of its cells,
    since the whole column is then read as a field.
  files:
    deck.yaml: |
      sets:
        items: {front: basik, cards: [Rope]}
  mend: |
    Correct the name, or add the design under `templates`. Here, change `basik` to `basic`.

unknown-type:
  severities: [error]
  meaning: |
    A field is declared with a type that does not exist.
  files:
    deck.yaml: |
      sets:
        items:
          fields: {cost: integer}
          cards:
            rope: {name: Rope, cost: 2}
  mend: |
    Use a type that the hint names, or the id of a set. Here, change `integer` to `number`.

unmatched-value:
  severities: [warning]
  meaning: |
    A card's value is nearly, but not quite, the one that a template looks for.
  files:
    deck.yaml: |
      sets:
        items:
          front: item
          cards:
            axe: {name: Axe, kind: waepon}
      templates:
        item:
          padding: safe
          column:
            - {text: $name}
            - {icon: broadsword, if: {kind: weapon}}
  mend: |
    Spell them alike. If both are meant, declare the field as `one of` them under the set's `fields`.
    Here, change `waepon` to `weapon`.

unreadable-file:
  severities: [error]
  literal: true
  meaning: |
    A file is there, but cannot be read.
    It is a folder, it is too large, or you are not allowed to open it.
  files:
    deck.yaml: |
      rules: text
      sets:
        items: {cards: [Rope]}
    text/rules.md: |
      Draw a card.
  mend: |
    Name the file itself, and see that you can open it. Here, change `text` to `text/rules.md`.

unused-field:
  severities: [warning, notice]
  meaning: |
    A card has a field that is not printed, or that looks like a slip for another.
    It is a notice when the template `basic` merely has no place for it, but a field that names a picture
    which is never drawn is always a warning. So is a field that a built-in design has no place for, unless it is a note.
  files:
    deck.yaml: |
      sets:
        items:
          cards:
            rope: {name: Rope, copeis: 3}
  mend: |
    Correct its name. If it is meant, declare it under the set's `fields`. Here, change `copeis` to `copies`.

unused-name:
  severities: [warning]
  meaning: |
    Nothing uses a template, a label or a part of the theme that seems meant to be used.
    Its name is nearly that of one it would replace, or a set has been left without a design.
  files:
    deck.yaml: |
      theme:
        colors: {acent: teal}
      sets:
        items: {cards: [Rope]}
  mend: |
    Correct the name, or use it somewhere. Here, change `acent` to `accent`.

wrong-type:
  severities: [error]
  meaning: |
    A value has the wrong form, such as a list where one value belongs.
  files:
    deck.yaml: |
      title: [Harbour]
      sets:
        items: {cards: [Rope]}
  mend: |
    Write the form that the message asks for. If brackets are part of a text, put it in quotes.
    Here, change `[Harbour]` to `Harbour`.
