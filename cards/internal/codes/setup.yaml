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
  severities: [error, notice]
  meaning: |
    The set-up can run out of cards, or cannot pay a sum exactly.
    It is counted in the worst case, for every number of players. It is only a notice
    where the step has an `otherwise` row to fall back on.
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

setup-unused:
  severities: [notice]
  meaning: |
    A card that this deck adds to another is never dealt.
    The set-up names the cards of its set one by one, and no row names this one.
  files:
    base.yaml: |
      players: 2
      sets:
        roles: {cards: [Guard, Thief]}
      setup:
        roles: {from: roles, cards: [guard, thief]}
    deck.yaml: |
      extends: base.yaml
      sets:
        roles: {cards: {jester: {name: Jester}}}
  mend: |
    Name it in a row, as the hint shows: here, with the line `setup: {roles: {cards: [guard, jester]}}`.
    If players bring it in by their own choice, nothing needs to change.
