back-overflow:
  severities: [error]
  draftable: true
  meaning: |
    The back cover of the rules does not fit on one page.
  example: |
    Three pages of card descriptions come after the line `{{back-cover}}`.
  mend: |
    Shorten what follows that line, or move some of it above the line.

bad-directive:
  severities: [error]
  meaning: |
    A directive in the rules cannot be used as it is written.
    A directive such as `{{components}}` stands on a line of its own, outside lists and call-outs.
    `{{setup}}` needs a set-up in the deck, and `{{back-cover}}` may come only once.
  files:
    deck.yaml: |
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
    It is a card in a heading, a table or a label, or the back of a card that has none.
  files:
    deck.yaml: |
      rules: rules.md
      sets:
        items: {cards: [Rope]}
    rules.md: |
      ![A rope](back:items/rope)
  mend: |
    Put the picture on a line of its own, and show a side that exists. Here, change `back:` to `card:`.

empty-rules:
  severities: [warning]
  meaning: |
    The file of rules is empty, or holds only comments, so the booklet would be blank.
  files:
    deck.yaml: |
      rules: rules.md
      sets:
        items: {cards: [Rope]}
    rules.md: |
      <!-- to come -->
  mend: |
    Write the rules, or put `rules: none` in the deck. Here, change `<!-- to come -->` to `Draw a card.`.

figure-overflow:
  severities: [error]
  draftable: true
  meaning: |
    A row of pictures in the rules does not fit on a page.
  example: |
    `![All the items](card:items)` shows a whole set, and the set has 300 cards.
  mend: |
    Show fewer pictures at once, or give them a smaller width or shorter labels.

markdown-slip:
  severities: [warning, notice]
  meaning: |
    A line of the rules would not print as it looks.
    It is nearly a heading, a list, a table, a link or a directive, but Markdown reads it otherwise.
    It is a notice when the line prints as typed, which may well be what was meant.
  files:
    deck.yaml: |
      rules: rules.md
      sets:
        items: {cards: [Rope]}
    rules.md: |
      {components}
  mend: |
    The hint says how to write it. Here, change `{components}` to `{{components}}`.

paper-too-small:
  severities: [error]
  meaning: |
    The paper is too small to fold into a rules booklet.
  files:
    deck.yaml: |
      rules: rules.md
      sets:
        items: {cards: [Rope]}
    rules.md: |
      Draw a card.
  command: pnpress check --paper 90x130mm
  mend: |
    Use larger paper, or print the cards alone with `--only`. Here, change `90x130mm` to `a4`.

stranded-heading:
  severities: [warning]
  meaning: |
    A heading of the rules is left at the foot of a page.
    This happens only when more than a page of headings comes with no text between them.
  example: |
    The rules are still an outline: sixty headings, with nothing written under them.
  mend: |
    Write some text under the headings.

table-overflow:
  severities: [error]
  draftable: true
  meaning: |
    A table in the rules is too wide for a page, or one of its rows is too tall.
  files:
    deck.yaml: |
      rules: rules.md
      sets:
        items: {cards: [Rope]}
    rules.md: |
      | Harbourmasters | Cartographers | Quartermasters | Lighthousemen | Shipbuilders | Fishmongers | Ropemakers | Commodores | Moneylenders | Warehousemen |
      |---|---|---|---|---|---|---|---|---|---|
      | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 |
  mend: |
    Use fewer columns or shorter words, or swap its rows and columns.

unclear-heading:
  severities: [error, warning, notice]
  meaning: |
    A heading in added rules may not change the section that it was meant to.
    It nearly matches an inherited heading, matches several, or matches none and so has nothing to keep or remove.
  files:
    base.yaml: |
      rules: base.md
      sets:
        items: {cards: [Rope]}
    base.md: |
      ## Scoring

      Each rope is worth a point.
    deck.yaml: |
      extends: base.yaml
      rules: {add: house.md}
    house.md: |
      ## Scorring

      Each rope is worth two points.
  mend: |
    Copy the inherited heading, or choose one that is less like it. Here, change `Scorring` to `Scoring`.

unclosed-comment:
  severities: [error]
  meaning: |
    A comment in the rules starts with `<!--` and never ends, so it would hide all that follows.
    One that starts with `[//]: # (` must end in its own paragraph.
  files:
    deck.yaml: |
      rules: rules.md
      sets:
        items: {cards: [Rope]}
    rules.md: |
      <!-- too strong?

      Draw a card.
  mend: |
    End the comment. Here, change `strong?` to `strong? -->`.

unknown-directive:
  severities: [error]
  meaning: |
    The rules use a directive or a call-out that does not exist.
  files:
    deck.yaml: |
      rules: rules.md
      sets:
        items: {cards: [Rope]}
    rules.md: |
      {{componets}}
  mend: |
    The hint gives the nearest name, or all of them. Here, change `componets` to `components`.

unknown-heading:
  severities: [warning]
  meaning: |
    A link in the rules leads to no heading.
  files:
    deck.yaml: |
      rules: rules.md
      sets:
        items: {cards: [Rope]}
    rules.md: |
      # Scoring

      See [how to score](#scores).
  mend: |
    After `#`, write the heading in small letters with hyphens for spaces. Here, change `#scores` to `#scoring`.

unnamed-language:
  severities: [warning]
  meaning: |
    The deck names no language, and its text is Chinese, Japanese or Korean, or runs from right to left.
    The language chooses the forms of characters, the punctuation and the direction of the page.
  files:
    deck.yaml: |
      title: みなと
      sets:
        items: {cards: [つな]}
  mend: |
    Add the line that the hint gives, here `language: ja`.

unused-rules:
  severities: [notice]
  meaning: |
    A rules.md lies beside the deck, but the deck does not name it, so it is not printed.
    Nor are the rules that one parent adds, if a later parent replaces all the rules.
  files:
    deck.yaml: |
      sets:
        items: {cards: [Rope]}
    rules.md: |
      Draw a card.
  mend: |
    Add the line `rules: rules.md` to the deck, or `rules: none` if it should have no rules.

unpaired-if:
  severities: [error]
  meaning: |
    A condition in the rules lacks its start or its end.
    An `{{if}}` or `{{unless}}` has no `{{end}}`, or an `{{else}}` or `{{end}}` has no `{{if}}`.
  files:
    deck.yaml: |
      rules: rules.md
      sets:
        items: {cards: [Rope]}
    rules.md: |
      Draw a card. {{if: items/rope}}Tie a knot.
  mend: |
    Add the one that is missing, or remove the one too many. Here, change `knot.` to `knot.{{end}}`.
