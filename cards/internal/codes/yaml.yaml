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

too-deep:
  severities: [error]
  meaning: |
    Values lie inside one another more deeply than a deck can need.
  example: |
    A file that another program wrote has lists within lists, hundreds of levels deep.
  mend: |
    Flatten the values. In a design, move the inner boxes to a template of their own and `use` it.
