# The register of problem codes, in alphabetical order. A code that was released never changes.
# After an edit, rewrite docs/problems.md: go test ./cmd/internal/cli -run ProblemsPage -update
#
#   severities  Those with which the source reports it, gravest first.
#   draftable   true if --draft turns its errors into warnings.
#   literal     true if a value that is spelt out in a template can have it, which warns until a card shows it.
#   meaning     Its first line is a short sentence, which the list of all codes shows.
#   files       An example, by file name. A test saves the files, runs the command and looks for the code.
#   command     The default is "pnpress check".
#   example     An example in words, where a few lines of text files cannot be one.
#   mend        The test also makes each "change `this` to `that`", and sees the code go.

alias-cycle:
  severities: [error]
  meaning: |
    A YAML alias is used inside the value that it stands for.
    `&name` marks a value and `*name` repeats it, so such a value would never end.
  files:
    deck.yaml: |
      sets:
        items:
          cards:
            rope: &rope {name: Rope, text: *rope}
  mend: |
    Write the value out. Here, change `*rope` to `Climb a wall.`

alias-expansion:
  severities: [error]
  meaning: |
    YAML aliases repeat far more values than a deck can need.
    `&name` marks a value and `*name` repeats it. Aliases inside aliases multiply.
  files:
    deck.yaml: |
      labels:
        a: &a [x, x, x, x, x, x, x, x, x, x, x, x, x, x, x]
        b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a]
        c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b]
        d: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c]
        e: &e [*d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d]
        f: [*e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e]
  mend: |
    Remove the aliases that repeat other aliases. To print a card many times, give it `copies`.

ambiguous-copies:
  severities: [error]
  meaning: |
    Two columns of a table could each be the number of copies.
  files:
    cards.csv: |
      name,qty,count
      Rope,2,5
  command: pnpress check cards.csv
  mend: |
    Name the right one with `--copies-column`, or with `copies-column:` in a set. You can also call it
    "copies". Here, change `qty` to `copies`.

back-overflow:
  severities: [error]
  draftable: true
  meaning: |
    The back cover of the rules does not fit on one page.
  example: |
    Three pages of card descriptions come after the line `{{back-cover}}`.
  mend: |
    Shorten what follows that line, or move some of it above the line.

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

bad-directive:
  severities: [error]
  meaning: |
    A directive in the rules cannot be used as it is written.
    A directive, such as `{{components}}`, stands on a line of its own, outside lists and call-outs.
    `{{setup}}` needs a set-up in the deck, and `{{back-cover}}` may come only once.
  files:
    deck.yaml: &ruled |
      rules: rules.md
      sets:
        items: {cards: [Rope]}
    rules.md: |
      You need {{components}}
  mend: |
    Move or remove it, as the hint says. Here, change `You need {{components}}` to `{{components}}`.

bad-figure:
  severities: [error]
  meaning: |
    A picture in the rules cannot be shown.
    It stands in a heading, a table or a label, or it asks for the back of a card that has none.
  files:
    deck.yaml: *ruled
    rules.md: |
      ![A rope](back:items/rope)
  mend: |
    Put the picture on a line of its own, and show a side that exists. Here, change `back:` to `card:`.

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

bad-image:
  severities: [error]
  literal: true
  meaning: |
    A picture file cannot be used.
    It is damaged, too large or animated, or is not PNG, JPEG, WebP or SVG, whatever its name says.
  files:
    deck.yaml: |
      sets:
        items:
          front: basic
          cards:
            rope: {name: Rope, image: rope.png}
    rope.png: |
      <html>This web page was saved in place of the picture.</html>
  mend: |
    Copy or download the picture again, or open it in an image editor and save it as PNG or JPEG.

bad-key:
  severities: [error]
  meaning: |
    What stands before a colon is not a plain name.
  files:
    deck.yaml: |
      sets:
        items:
          cards:
            [rope, key]: {name: Rope}
  mend: |
    Write one name before each colon. Here, change `[rope, key]` to `rope`.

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

bad-merge:
  severities: [error]
  meaning: |
    YAML's `<<` is given a value that has no keys to copy.
  files:
    deck.yaml: |
      sets:
        items:
          cards:
            rope: &tool {name: Rope, cost: 1}
            key: {<<: tool, name: Key}
  mend: |
    Mark a group with `&name` and copy it with `*name`. Here, change `<<: tool` to `<<: *tool`.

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

blank-column:
  severities: [error]
  meaning: |
    A table has a value in a column that has no name.
  files:
    cards.csv: |
      name,,text
      Rope,2,Climb a wall.
  command: pnpress check cards.csv
  mend: |
    Name the column, or clear it. Here, change `name,,text` to `name,cost,text`.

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

box-too-large:
  severities: [error]
  meaning: |
    The tuck box does not fit on the paper, even in pieces.
  files:
    deck.yaml: |
      size: 180x260mm
      sets:
        boards: {copies: 40, cards: [Harbour]}
  command: pnpress check --box --paper a4
  mend: |
    Use larger paper, or make a box for some sets alone with `--only`. Here, change `a4` to `500x700mm`.

card-too-large:
  severities: [error]
  meaning: |
    The cards of a set are larger than the paper.
  files:
    deck.yaml: |
      size: 250x350mm
      sets:
        boards: {cards: [Harbour]}
  command: pnpress check --paper a4
  mend: |
    Make the set's size smaller, or use larger paper. Here, change `a4` to `a3`.

cards-replaced:
  severities: [notice]
  meaning: |
    A list of cards takes the place of all the inherited cards of its set.
  files:
    base.yaml: &base |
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

duplicate-column:
  severities: [error]
  meaning: |
    Two columns of a table have the same name.
    Capital letters do not tell them apart.
  files:
    cards.csv: |
      name,text,Text
      Rope,Climb a wall.,It is frayed.
  command: pnpress check cards.csv
  mend: |
    Give each column a name of its own. Here, change `Text` to `flavour`.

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

figure-overflow:
  severities: [error]
  draftable: true
  meaning: |
    A row of pictures in the rules does not fit on a page.
  example: |
    `![All the items](card:items)` shows a whole set, and the set has 300 cards.
  mend: |
    Show fewer pictures at once, or give them a smaller width or shorter labels.

formula:
  severities: [error, warning]
  meaning: |
    A spreadsheet's formula has failed, or was saved without its value.
    It is an error in a workbook, and a warning in a CSV file, where the mark might be meant as text.
  files:
    cards.csv: |
      name,cost
      Rope,#REF!
  command: pnpress check cards.csv
  mend: |
    Open the file in a spreadsheet program, mend the formula and save it again. Here, change `#REF!` to `2`.

hidden-rows:
  severities: [notice]
  meaning: |
    A workbook has hidden or filtered rows, and they are printed too.
  example: |
    A filter in `cards.xlsx` shows only the red cards, but every card is printed.
  mend: |
    If that is meant, do nothing. To leave a card out, delete its row or give it 0 copies.

image-bleed:
  severities: [warning]
  meaning: |
    A picture that fills a face seems to have another bleed than its box says.
    Bleed is the extra picture around a card, which is cut off.
  files:
    deck.yaml: |
      sets:
        items: {front: art, cards: [Rope]}
      templates:
        art: {image: face.svg}
    face.svg: |
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 825 1125">
        <rect width="825" height="1125" fill="teal"/>
      </svg>
  mend: |
    Say how much bleed the picture has, or write `fit: cover` if it has none.
    Here, change `image: face.svg` to `image: face.svg, bleed: 0.125in`.

incomplete-card:
  severities: [warning]
  meaning: |
    A new card lacks a field that every inherited card of its set has.
  files:
    base.yaml: *base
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

low-resolution:
  severities: [warning]
  meaning: |
    A picture has too few pixels for its printed size, and will look blurred.
  example: |
    A picture that is 100 pixels wide fills a poker card.
  mend: |
    Print it smaller, or use a picture with more pixels. A poker card is sharp at 750 by 1,050.

margin-too-big:
  severities: [error]
  meaning: |
    The margin leaves no room on the paper for a card.
  files:
    deck.yaml: |
      size: 190x270mm
      sets:
        boards: {cards: [Harbour]}
  command: pnpress check --margin 20
  mend: |
    Use a smaller margin, or larger paper. Here, change `--margin 20` to `--margin 5`.

markdown-slip:
  severities: [warning]
  meaning: |
    A line of the rules would not print as it looks.
    It is nearly a heading, a list, a table, a link or a directive, but Markdown reads it otherwise.
  files:
    deck.yaml: *ruled
    rules.md: |
      #Setting up
  mend: |
    The hint says how to write it. Here, change `#Setting` to `# Setting`.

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

missing-file:
  severities: [error]
  literal: true
  meaning: |
    A file that the deck names is not there.
  files:
    deck.yaml: |
      sets:
        items: {cards: itmes.csv}
    items.csv: &items |
      name,text
      Rope,Climb a wall.
  mend: |
    Check its name. A path starts from the folder of the file in which it is written.
    Here, change `itmes.csv` to `items.csv`.

missing-translation:
  severities: [warning]
  meaning: |
    A text is not translated, so the original is printed.
  files:
    deck.yaml: &plain |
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
    A deck names another language than the cards that it inherits.
    `language` says what a deck is written in, and translates nothing.
  files:
    base.yaml: |
      language: en
      sets:
        items: {cards: [Rope]}
    deck.yaml: |
      extends: base.yaml
      language: de
  mend: |
    Keep the inherited language, start a translation with `pnpress translate`, and build with `--lang`.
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

nothing-to-print:
  severities: [error]
  meaning: |
    None of the cards that were asked for has a copy to print.
  files:
    deck.yaml: |
      sets:
        items: {copies: 0, cards: [Rope]}
        rooms: {cards: [Hall]}
  command: pnpress check --only items
  mend: |
    Choose other cards, or give at least one of them a copy. Here, change `copies: 0` to `copies: 1`.

offset-too-big:
  severities: [error]
  meaning: |
    The back offset pushes the backs off the paper.
  files:
    deck.yaml: |
      sets:
        items: {back: plain, copies: 9, cards: [Rope]}
  command: pnpress check --back-offset 15,0
  mend: |
    Measure again with `pnpress calibrate`, or use a larger `--margin`. The offset may be a saved one,
    which `pnpress settings` shows. Here, change `15,0` to `1.5,0`.

outside-folder:
  severities: [error]
  literal: true
  meaning: |
    The deck names a file outside its own folder.
    A deck may come from a stranger, so it reads nothing else on your computer unless you allow it.
  files:
    game/deck.yaml: |
      sets:
        items: {cards: ../items.csv}
    items.csv: *items
  command: pnpress check game
  mend: |
    Move the file into the deck's folder, or allow a wider folder with `--root`.
    Here, change `check game` to `check game --root .`

paper-too-small:
  severities: [error]
  meaning: |
    The paper is too small to fold into a rules booklet.
  files:
    deck.yaml: *ruled
    rules.md: &rules |
      Draw a card.
  command: pnpress check --paper 90x130mm
  mend: |
    Use larger paper, or print the cards alone with `--only`. Here, change `90x130mm` to `a4`.

placeholder-mismatch:
  severities: [error]
  meaning: |
    A translation does not keep the fields and icons of its original.
    Each `$field` and `<icon>` must stay as it is, though it may move in the sentence.
  files:
    deck.yaml: |
      sets:
        items:
          cards:
            rope: {name: Rope, cost: 2, text: Pay $cost coins.}
    translations/de.po: |
      msgctxt "items/rope/text"
      msgid "Pay $cost coins."
      msgstr "Zahle $Kosten Münzen."
  mend: |
    Copy them from the original, untranslated. Here, change `$Kosten` to `$cost`.

po-duplicate:
  severities: [error]
  meaning: |
    A translator's file has two entries for the same text.
  files:
    deck.yaml: *plain
    translations/de.po: |
      msgctxt "items/rope/name"
      msgid "Rope"
      msgstr "Seil"

      msgctxt "items/rope/name"
      msgid "Rope"
      msgstr "Tau"
  mend: |
    Keep the better one, and delete the lines of the other.

po-syntax:
  severities: [error]
  meaning: |
    A line of a translator's file cannot be read.
  files:
    deck.yaml: *plain
    translations/de.po: |
      msgctxt "items/rope/name"
      msgid "Rope"
      msgstr Seil
  mend: |
    Put each text in straight double quotes, and write `\"` for a quote inside it.
    Here, change `Seil` to `"Seil"`.

remote-file:
  severities: [error]
  literal: true
  meaning: |
    The deck names a web address in place of a file, and pnpress never downloads.
  files:
    deck.yaml: |
      sets:
        items: {cards: "https://example.com/items.csv"}
  mend: |
    Download the file into the deck's folder, and write its name there.

second-document:
  severities: [error]
  meaning: |
    A line of three dashes starts a second YAML document, which would not be read.
  files:
    deck.yaml: |
      title: Harbour
      ---
      sets:
        items: {cards: [Rope]}
  mend: |
    Remove the line, or make it a comment. Here, change `---` to `# ---`.

secret-back-differs:
  severities: [error]
  meaning: |
    The backs of a secret set differ, so players could tell the cards apart.
  files:
    deck.yaml: |
      sets:
        roles: {secret: true, back: role, cards: [Spy, Guard]}
      templates:
        role: {text: $name, padding: safe}
  mend: |
    Give every card the same back, with no field that differs between them. Here, change `$name` to `Role`.

secret-back-edge:
  severities: [warning]
  meaning: |
    The back of a secret set is not one flat colour near its edge.
    A cut that is a little off would then mark some cards.
  files:
    deck.yaml: |
      sets:
        roles: {secret: true, back: role, cards: [Spy, Guard]}
      templates:
        role: {background: "linear-gradient(180deg, red, navy)"}
  command: pnpress check --gap 0
  mend: |
    Keep the pattern 2 mm clear of the edge, or print the cards apart. Here, change `--gap 0` to `--gap 4`.

secret-thin-bleed:
  severities: [warning]
  meaning: |
    The backs of a secret set have too little bleed.
    Their colour stops so near the cut that a slip would leave a white edge on some cards.
  files:
    deck.yaml: |
      sets:
        roles: {secret: true, back: plain, cards: [Spy, Guard]}
  command: pnpress check --bleed 0
  mend: |
    Use a bleed of 2 mm or more, and a margin of at least as much. Here, change `--bleed 0` to `--bleed 2`.

setup-players:
  severities: [error]
  meaning: |
    The set-up does not cover each number of players exactly once.
    The deck's `players` is missing or cannot be read, or a step has no row, or two, for some number.
  files:
    deck.yaml: |
      players: some
      sets:
        items: {copies: 12, cards: [Rope]}
      setup:
        hands: {take: 3 each, from: items}
  mend: |
    Give a number or a range, and one row for each number in it. Here, change `some` to `2-4`.

setup-short:
  severities: [error]
  meaning: |
    The set-up can run out of cards, or cannot pay a sum exactly.
    It is counted in the worst case, for every number of players.
  files:
    deck.yaml: |
      players: 2-4
      sets:
        items: {copies: 10, cards: [Rope]}
      setup:
        hands: {take: 3 each, from: items}
  mend: |
    Add cards, deal fewer, or allow fewer players. Here, change `copies: 10` to `copies: 12`.

setup-sum:
  severities: [error]
  meaning: |
    A step of the set-up takes more or fewer cards than it deals and leaves in the centre.
  files:
    deck.yaml: |
      players: 4
      sets:
        roles: {copies: 6, cards: [Guard]}
      setup:
        roles: {from: roles, take: 6, deal: 1 each, center: 1}
  mend: |
    Make `deal` and `center` add up to what the step takes. Here, change `center: 1` to `center: 2`.

sheet-used:
  severities: [notice]
  meaning: |
    A workbook has several sheets, and this says which one gave the cards.
  example: |
    `cards.xlsx` has the sheets "Notes" and "Items", and the cards are read from "Items".
  mend: |
    If that is right, do nothing. Choose another with `--sheet`, or with `sheet:` in a set.

size-not-offered:
  severities: [error]
  meaning: |
    A set has a size that pnpress cannot export for this print service.
  files:
    deck.yaml: |
      size: 50x77mm
      sets:
        items: {back: plain, cards: [Rope]}
  command: pnpress export mpc .
  mend: |
    Use a size that the hint names, or leave the set out with `--only`. Here, change `50x77mm` to `poker`.

stale-translation:
  severities: [warning]
  meaning: |
    A translation may be out of date, so the original is printed.
    The original has changed since it was translated, or the entry is marked fuzzy.
  files:
    deck.yaml: *plain
    translations/de.po: |
      #, fuzzy
      msgctxt "items/rope/name"
      msgid "Rope"
      msgstr "Seil"
  mend: |
    Run `pnpress translate . de`, with your own language. Then correct each entry that is marked
    `#, fuzzy`, and delete that line.

stranded-heading:
  severities: [warning]
  meaning: |
    A heading of the rules is left at the foot of a page.
    This happens only when more than a page of headings comes with no text between them.
  example: |
    The rules are still an outline: sixty headings, with nothing written under them.
  mend: |
    Write some text under the headings.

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

table-format:
  severities: [error]
  meaning: |
    Cards cannot be read from this file.
    It is a kind that pnpress does not open, is damaged, has a password, or is not what its name says.
  files:
    cards.xlsx: *items
  command: pnpress check cards.xlsx
  mend: |
    Open it in a spreadsheet program and save it as XLSX or "CSV UTF-8", with no password.
    Here the file is CSV, so rename it `cards.csv`.

table-header:
  severities: [warning, notice]
  meaning: |
    A row that may be a card was read as the names of the columns.
    It is a warning if the row holds a number. A later row that repeats the names gets a notice too.
  files:
    cards.csv: |
      Rope,2
      Key,1
  command: pnpress check cards.csv
  mend: |
    If the row is a card, add a row above it that names each column, such as `name,cost`.

table-option:
  severities: [error]
  meaning: |
    A setting for tables is given where it can do nothing.
    Only a workbook has sheets, only a text file has an encoding, and a whole deck takes such settings
    in its sets and not on the command line.
  files:
    cards.csv: *items
  command: pnpress check cards.csv --sheet Items
  mend: |
    Leave the setting out. Here, change `cards.csv --sheet Items` to `cards.csv`.

table-overflow:
  severities: [error]
  draftable: true
  meaning: |
    A table in the rules is too wide for a page, or one of its rows is too tall.
  files:
    deck.yaml: *ruled
    rules.md: |
      | Harbourmasters | Cartographers | Quartermasters | Lighthousemen | Shipbuilders | Fishmongers | Ropemakers | Commodores | Moneylenders | Warehousemen |
      |---|---|---|---|---|---|---|---|---|---|
      | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 |
  mend: |
    Use fewer columns or shorter words, or swap its rows and columns.

table-title:
  severities: [notice]
  meaning: |
    What stands above a table's column names was left out.
  files:
    cards.csv: |
      My harbour game

      name,text
      Rope,Climb a wall.
      Key,Open a door.
  command: pnpress check cards.csv
  mend: |
    If it is a title or a note, do nothing. If it is a card, move it below the column names.

table-total:
  severities: [warning]
  meaning: |
    The last row of a table looks like a total, but is printed as a card.
  files:
    cards.csv: |
      name,copies
      Rope,2
      Key,1
      Total,3
  command: pnpress check cards.csv
  mend: |
    Delete the row. If it really is a card, move it up so that it is not the last.

text-hidden:
  severities: [error]
  draftable: true
  meaning: |
    A text is covered by another box.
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
    A text has the colour of what lies behind it.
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
  files:
    deck.yaml: |
      sets:
        items: {front: item, cards: [Harbourmaster]}
      templates:
        item: {text: $name, padding: safe, size: 40pt}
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

too-deep:
  severities: [error]
  meaning: |
    Values lie inside one another more deeply than a deck can need.
  example: |
    A file that another program wrote has lists within lists, hundreds of levels deep.
  mend: |
    Flatten the values. In a design, move the inner boxes to a template of their own and `use` it.

too-large-to-fold:
  severities: [error]
  meaning: |
    A front and its back do not fit side by side on the paper, so they cannot be folded.
  files:
    deck.yaml: |
      size: 180x250mm
      sets:
        boards: {back: plain, cards: [Harbour]}
  command: pnpress check --sides fold
  mend: |
    Use larger paper, or print the backs on the other side. Here, change `fold` to `manual`.

too-many-pixels:
  severities: [error]
  meaning: |
    An exported picture would have too many pixels.
  files:
    deck.yaml: |
      size: 280x400mm
      sets:
        boards: {cards: [Harbour]}
  command: pnpress export png . --dpi 1200
  mend: |
    Use a lower resolution. The hint gives the highest that fits. Here, change `1200` to `100`.

unknown-card:
  severities: [error]
  meaning: |
    A deck changes or drops a card that it does not inherit.
  files:
    base.yaml: *base
    deck.yaml: |
      extends: base.yaml
      sets:
        items:
          cards:
            roep: {cost: 2}
  mend: |
    Use the id that `pnpress list` shows. If the card is new, give it all its fields.
    Here, change `roep` to `rope`.

unknown-column:
  severities: [error]
  meaning: |
    The table has no column of the name that was given for the copies.
  files:
    cards.csv: |
      name,amount
      Rope,3
  command: pnpress check cards.csv --copies-column amuont
  mend: |
    Spell it as the table does. Here, change `amuont` to `amount`.

unknown-directive:
  severities: [error]
  meaning: |
    The rules use a directive or a call-out that does not exist.
  files:
    deck.yaml: *ruled
    rules.md: |
      {{componets}}
  mend: |
    The hint gives the nearest name, or all of them. Here, change `componets` to `components`.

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

unknown-heading:
  severities: [warning]
  meaning: |
    A link in the rules leads to no heading.
  files:
    deck.yaml: *ruled
    rules.md: |
      # Scoring

      See [how to score](#scores).
  mend: |
    After `#`, write the heading in small letters with hyphens for spaces. Here, change `#scores` to `#scoring`.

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
    base.yaml: *base
    deck.yaml: |
      extends: base.yaml
      sets:
        itmes: {copies: 2}
  mend: |
    Correct the id. If the set is new, give it a `front`. Here, change `itmes` to `items`.

unknown-sheet:
  severities: [error]
  meaning: |
    The workbook has no sheet of this name or number.
  example: |
    You ask for `--sheet Item`, and the sheet is called "Items".
  mend: |
    Spell it as its tab does, or give its number, counting from 1.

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
    text/rules.md: *rules
  mend: |
    Name the file itself, and see that you can open it. Here, change `text` to `text/rules.md`.

unsupported-svg:
  severities: [error]
  literal: true
  meaning: |
    An SVG drawing uses something that pnpress cannot draw, such as text or a filter.
  files:
    deck.yaml: |
      sets:
        items:
          front: basic
          cards:
            sign: {name: Sign, image: sign.svg}
    sign.svg: |
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
        <text x="10" y="50">Inn</text>
      </svg>
  mend: |
    In your drawing program, turn text into paths and remove the effect, or export the drawing as PNG.

unused-field:
  severities: [warning, notice]
  meaning: |
    A card has a field that is not printed, or that looks like a slip for another.
    It is a notice when the template `basic` merely has no place for it.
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

unused-rules:
  severities: [notice]
  meaning: |
    A rules.md lies beside the deck, but the deck does not name it, so it is not printed.
  files:
    deck.yaml: *plain
    rules.md: *rules
  mend: |
    Add the line `rules: rules.md` to the deck, or `rules: none` if it should have no rules.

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
