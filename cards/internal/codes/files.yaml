missing-file:
  severities: [error]
  literal: true
  meaning: |
    A file that the deck names is not there.
  files:
    deck.yaml: |
      sets:
        items: {cards: itmes.csv}
    items.csv: |
      name,text
      Rope,Climb a wall.
  mend: |
    Check its name. A path starts from the folder of the file in which it is written.
    Here, change `itmes.csv` to `items.csv`.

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
    items.csv: |
      name,text
      Rope,Climb a wall.
  command: pnpress check game
  mend: |
    Move the file into the deck's folder, or allow a wider folder with `--root`.
    Here, change `check game` to `check game --root .`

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
