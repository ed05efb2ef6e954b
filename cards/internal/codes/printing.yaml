box-left-out:
  severities: [notice]
  meaning: |
    No tuck box could be made on one of the papers of `pnpress pack`.
    All else is packed, and the guide offers only the boxes that there are.
  example: |
    `pnpress pack --paper a4` for a deck of 190x280mm boards, which fill a sheet of A4.
  mend: |
    Nothing, if the game needs no box. Otherwise mend what the message names, or offer a larger `--paper`.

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
    Give the set `poster: true` to print each across several sheets, make its size smaller, or use larger paper.
    Here, change `a4` to `a3`.

cut-by-hand:
  severities: [notice]
  meaning: |
    The cutting machine cannot cut this set.
    It is a poster, or it is folded, which hides half of the registration marks.
    It is printed as it would be without `--cutter`, and has no cut file.
  files:
    deck.yaml: |
      sets:
        clues: {sides: fold, back: plain, cards: [Key]}
  command: pnpress check --cutter silhouette
  mend: |
    Cut those sheets by hand, or let the backs be printed on the other side. Here, change `fold` to `long-edge`.

icon-credit:
  severities: [notice]
  meaning: |
    The sheets or the box show icons, and have no room for the credit that their licence asks for.
    The preview says so, since it offers each PDF by itself. `pnpress build` writes the credit to a
    file beside the PDFs instead.
  example: |
    `pnpress preview mansion --paper 189x264mm --margin 0`, where the cards fill the paper.
  mend: |
    Use a larger margin, or share the file `…-credits.txt` from `pnpress build` along with the PDFs.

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

marks-leave-no-room:
  severities: [error]
  meaning: |
    A card fits the paper, but not between the registration marks of a cutting machine.
  files:
    deck.yaml: |
      size: 190x270mm
      sets:
        boards: {cards: [Harbour]}
  command: pnpress check --cutter silhouette
  mend: |
    Use larger paper, or cut that set without the marks. Here, change `silhouette` to `files`.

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

size-not-offered:
  severities: [error]
  meaning: |
    A set has a size or an outline that pnpress cannot export for this service.
  files:
    deck.yaml: |
      size: 50x77mm
      sets:
        items: {back: plain, cards: [Rope]}
  command: pnpress export mpc .
  mend: |
    Use a size that the hint names, or leave the set out with `--only`. Here, change `50x77mm` to `poker`.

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
