# The Masked Court: bluffing for gold at a Venetian carnival.
# The cards come first, then the words and colours they share, and their designs last.
format: 1
title: The Masked Court
language: en
size: 63x88mm
players: 2-13
age: 10+
minutes: 30
rules: rules.md
credits:
  - >-
    The mechanics are those of Mascarade, by Bruno Faidutti, published by Repos Production.
    This is an unofficial game with its own title, words and art; neither has endorsed it.
  - >-
    We worked from a Vietnamese summary of the game, whose rule for revealed players is our stricter
    variant. The usual rule, the game for two and the full cast for three come from Mascarade.
  - >-
    The rulings marked † are our own and have not been play-tested.
    The Chinese and Vietnamese editions are model-written, and no native speaker has reviewed them.

sets:
  # A power is written once, here. The summary cards and the rules read it from this set.
  characters:
    name: Characters
    secret: true
    front: character
    back: masks
    # Any character may have an image in place of its icon. Its focus, such as [70%, 30%], is the
    # point across and down that stays in view. A character with no color takes the accent.
    fields: {icon: icon, color: color, image: image, focus: list of keyword}
    cards:
      judge:
        name: Judge
        icon: gavel
        color: "#27407f"
        power: Take **all the coins** that have been paid to the $(court/court).
      bishop:
        name: Bishop
        icon: pope-crown
        color: "#6b2d8f"
        power: Take **2 coins** from the richest other player. If several tie, you choose which.
      king:
        name: King
        icon: old-king
        color: "#b01c28"
        power: Take **3 coins** from the bank.
      queen:
        name: Queen
        icon: queen-crown
        color: "#b92f77"
        power: Take **2 coins** from the bank.
      fool:
        name: Fool
        icon: jester-hat
        color: "#cf5612"
        power: Take **1 coin** from the bank. Swap two other players’ cards unseen, or pretend to.
      thief:
        name: Thief
        icon: robber
        color: "#4d5f70"
        power: Take **1 coin** from each of your two neighbours.
      witch:
        name: Witch
        icon: witch-face
        color: "#17683c"
        power: You may **exchange fortunes** with another player.
      spy:
        name: Spy
        icon: spy
        color: "#0b7a80"
        power: Look at your card and one other, then **swap them or pretend to**.
      peasant:
        name: Peasant
        copies: 2
        icon: farmer
        color: "#71801c"
        power: Take **1 coin** from the bank, or **2** each if another $name is revealed too.
      cheat:
        name: Cheat
        icon: poker-hand
        color: "#1c74ba"
        power: If you have **10 coins** or more, you win.
      inquisitor:
        name: Inquisitor
        icon: templar-eye
        color: "#7a4019"
        power: Pick a player to guess their own character and reveal it. If wrong, they pay you **4 coins**.
      widow:
        name: Widow
        icon: rose
        color: "#2b2730"
        power: Take coins from the bank **until you have 10**.

  summaries:
    name: Summary cards
    size: tarot
    front: actions
    back: powers
    cards:
      summary: {name: Summary card, copies: 8}

  coins:
    name: Coins
    size: 25mm round
    fields: {value: number}
    cards:
      one: {name: Silver coin, value: 1, copies: 30, front: silver-coin, back: silver-coin}
      five: {name: Gold coin, value: 5, copies: 18, front: gold-coin, back: gold-coin}

  court:
    name: Court
    size: tarot
    front: court
    back: court
    cards:
      court:
        name: Court
        text: A false claim costs **1 coin**. Fines lie here until the $(characters/judge) takes them.

# The table in the rules. `pnpress check` shows that every row can be dealt.
setup:
  characters:
    from: characters
    cards: [judge, bishop, king, queen]
    deal: 1 each
    players:
      2: {cards: [fool, witch], deal: 3 each}
      3: {cards: [fool, witch], deal: 2 each}
      4: {cards: [thief, cheat], center: 2}
      5: {cards: [witch, cheat], center: 1}
      6: [witch, cheat]
      7: [fool, thief, witch]
      8: [fool, witch, peasant, peasant]
      9: [fool, witch, peasant, peasant, cheat]
      10: [fool, witch, peasant, peasant, cheat, spy]
      11: [fool, witch, peasant, peasant, cheat, spy, inquisitor]
      12: [fool, witch, peasant, peasant, cheat, spy, inquisitor, widow]
      13: [fool, witch, peasant, peasant, cheat, spy, inquisitor, widow, thief]
  purses: {take: 6 each, from: coins, worth: $value}
  court: {take: 1, from: court, hidden: true}

labels:
  tagline: Nobody is sure who you are. Nor are you.
  turn: Your turn
  choose: Take one of the three actions
  swap: Swap or pretend
  swap_text: >-
    Take your card and another player’s or a centre card. Out of sight and without looking,
    either exchange them or keep them as they are.
  look: Look
  look_text: Look secretly at your own card.
  announce: Announce
  announce_text: >-
    Name a character; others may claim it too. Unopposed, use its power. Otherwise all claimants
    reveal: a true one uses the power, then each false one pays the $(court/court) **1 coin**.
  forced: >-
    You **must swap or pretend** in the game’s first four turns, and with another player if your
    card was revealed in the previous turn.
  end: The first to **13 coins** wins. If anyone has none left, the richest wins.
  powers: Powers

theme:
  colors:
    ink: "#2a1626"
    paper: "#fcf5e4"
    accent: "#7d1535"
    velvet: "#2c0c26"
    parchment: "#efdcb2"
    gold: "#d9ad52"
    pale-gold: "#f8e5a6"
    old-gold: "#9c6b1f"
    lagoon: "#0f5560"
    silver: "#c3c9d2"
    steel: "#4a5468"
  fonts:
    body: alegreya
    display: playfair-display
  figures: lining
  styles:
    gilded: {background: "linear-gradient(155deg, pale-gold, gold 35%, old-gold 60%, gold 80%, pale-gold)"}
    heading: {font: display, bold: true, align: center, max-lines: 1, line-height: 1.2}
    aside: {italic: true}
    power: {size: 11pt, min-size: 9pt, line-height: 1.15}
    reminder: {size: 9pt, min-size: 8pt, line-height: 1.13}
    # The powers take the largest size that fits, and go on to a second card below the smallest.
    listing: {size: 11pt, min-size: 7.2pt, line-height: 1.14, gap: 0.9mm}
    # A pointed window, as on the palaces of the Grand Canal.
    window: {shape: "M0 100V48C0 31 13 24 27 18C38 13 46 9 50 0C54 9 62 13 73 18C87 24 100 31 100 48V100Z"}
    # Wider and flatter, so that it takes no bite out of a head near the top of a photograph.
    portrait-window: {shape: "M0 100V31C0 16 11 9 27 7.4C38 6.3 46 5 50 0C54 5 62 6.3 73 7.4C89 9 100 16 100 31V100Z"}
    # These two hold for a character that gives no focus or color of its own. Faces are mostly high up.
    portrait: {fit: cover, focus: [50%, 25%]}
    tinted: {background: accent}
    cartouche:
      shape: >-
        M50 0C58 5 68 2 78 2C78 9 86 13 97 13C97 28 93 42 100 50C93 58 97 72 97 87C86 87 78 91 78 98
        C68 98 58 95 50 100C42 95 32 98 22 98C22 91 14 87 3 87C3 72 7 58 0 50C7 42 3 28 3 13
        C14 13 22 9 22 2C32 2 42 5 50 0Z
  languages:
    zh-Hant:
      fonts: {body: noto-sans, display: noto-serif-tc}
      styles:
        heading: {font: display, bold: true, align: center, max-lines: 1, line-height: 1.2, letter-spacing: 12%}
        aside: {italic: false}
        power: {size: 10pt, min-size: 9pt, line-height: 1.4}
        reminder: {size: 8pt, min-size: 8pt, line-height: 1.3}
        listing: {size: 10pt, min-size: 7.2pt, line-height: 1.3, gap: 1.2mm}
    vi:
      styles:
        listing: {size: 11pt, min-size: 7.2pt, line-height: 1.16, gap: 1mm}

templates:
  character:
    background: velvet
    color: accent
    padding: 3mm
    layers:
      - {if: $color, use: harlequin, background: $color, height: 60mm}
      - {unless: $color, use: harlequin, style: tinted, height: 60mm}
      - {at: [3mm, 3mm], width: 57mm, height: 60mm, background: "linear-gradient(180deg, transparent 35%, velvet)", opacity: 0.6}
      - {unless: $image, at: [10.5mm, 8.5mm], width: 42mm, height: 48mm, style: [window, gilded]}
      - {unless: $image, at: [11.7mm, 10.8mm], width: 39.6mm, height: 45mm, style: window, background: "radial-gradient(paper 45%, parchment)"}
      - {unless: $image, at: [12.9mm, 13.1mm], width: 37.2mm, height: 44mm, style: window, border: 0.2mm, border-color: $color}
      - {unless: $image, at: [17mm, 21.5mm], width: 29mm, height: 29mm, icon: $icon, color: $color}
      - {at: [3mm, 3mm], use: curtain}
      - {at: [41mm, 3mm], use: curtain, flip: horizontal}
      - {if: $image, at: [8.5mm, 4.6mm], use: portrait}
      - at: [3mm, 58mm]
        width: 57mm
        height: 27mm
        background: "linear-gradient(180deg, parchment, paper 40%)"
        padding: [6mm, 3.5mm, 4.5mm]
        column:
          - {text: $power, style: power, color: ink, height: fill, align: center, valign: middle}
      - {at: [3mm, 3mm], width: 57mm, height: 82mm, border: 0.5mm, border-color: gold}
      - {at: [5mm, 52.5mm], width: 53mm, height: 11mm, use: name-plate, with: {words: $name, fill: $color}}
      - {at: [19.5mm, 80.2mm], width: 24mm, height: 3.2mm, use: flourish, with: {fill: $color}}

  # A character's image stands before the curtains. Parchment shows through its clear parts.
  portrait:
    width: 46mm
    height: 50mm
    layers:
      - {width: fill, height: fill, style: [portrait-window, gilded], border: 0.2mm, border-color: velvet}
      - {at: [1.2mm, 1.7mm], width: 43.6mm, height: 48.3mm, style: [portrait-window, tinted], background: $color}
      - {at: [1.9mm, 2.7mm], width: 42.2mm, height: 46mm, style: portrait-window, background: "radial-gradient(paper 45%, parchment)"}
      - {at: [1.9mm, 2.7mm], width: 42.2mm, height: 46mm, style: [portrait-window, portrait], image: $image, focus: $focus}
      - {at: [1.8mm, 2.55mm], width: 42.4mm, height: 47mm, style: portrait-window, border: 0.25mm, border-color: pale-gold}

  # The same either way up, so that nobody can follow a card through a swap by how it lies.
  masks:
    background: velvet
    align: center
    valign: middle
    mirror: false
    layers:
      - {use: harlequin, width: 54mm, height: 79mm, style: cartouche, background: accent}
      - {width: 54mm, height: 79mm, style: cartouche, background: "radial-gradient(velvet 15%, transparent)", border: 1mm, border-color: gold}
      - {at: [12.5mm, 9mm], width: 38mm, height: 32mm, use: plumed-mask}
      - {at: [12.5mm, 47mm], width: 38mm, height: 32mm, use: plumed-mask, rotate: 180}
      - {width: 42mm, height: 5mm, use: flourish, with: {fill: gold}}

  actions:
    background: velvet
    color: ink
    padding: 3mm
    layers:
      - {use: summary-frame, with: {words: $labels.turn, fill: accent}}
      - width: fill
        height: fill
        padding: [14.5mm, 3mm, 2.5mm]
        gap: 1.6mm
        style: reminder
        column:
          - {text: $labels.choose, style: aside, size: 9.5pt, align: center}
          - {use: action, with: {picture: card-exchange, heading: $labels.swap, words: $labels.swap_text}}
          - {use: action, with: {picture: semi-closed-eye, heading: $labels.look, words: $labels.look_text}}
          - {use: action, with: {picture: trumpet-flag, heading: $labels.announce, words: $labels.announce_text}}
          - {text: $labels.forced, height: fill, align: center, valign: middle}
          - {text: $labels.end, background: accent, color: paper, radius: 1.2mm, padding: [1.3mm, 3mm], align: center}

  action:
    gap: 1.6mm
    column:
      - gap: 2mm
        row:
          - {icon: $picture, width: 9mm, height: 9mm, padding: 1.5mm, shape: ellipse, background: accent, color: pale-gold, border: 0.35mm, border-color: gold}
          - width: fill
            gap: 0.4mm
            column:
              - {text: $heading, font: display, bold: true, size: 11pt, color: accent}
              - {text: $words}
      - {height: 0.25mm, background: gold}

  powers:
    background: velvet
    color: ink
    padding: 3mm
    layers:
      - {use: summary-frame, with: {words: $labels.powers, fill: lagoon}}
      - width: fill
        height: fill
        padding: [13.8mm, 1.2mm, 1mm]
        valign: middle
        style: listing
        continue: true
        column:
          - each: characters
            gap: 1mm
            valign: middle
            padding: [0, 0.6mm, 0, 0]
            radius: 3.5mm
            # A fade, so that low ink draws no outline against the text.
            background: "linear-gradient(90deg, parchment, transparent)"
            row:
              - {unless: $item.image, icon: $item.icon, width: 6.5mm, height: 6.5mm, padding: 1mm, shape: ellipse, style: tinted, background: $item.color, color: paper}
              - {if: $item.image, use: miniature}
              - {text: "**$item.name** · $item.power", width: fill}

  # The image of the character $item, in a ring of its colour.
  miniature:
    width: 6.5mm
    height: 6.5mm
    color: accent
    layers:
      - {width: fill, height: fill, shape: ellipse, background: paper}
      - {width: fill, height: fill, shape: ellipse, style: portrait, image: $item.image, focus: $item.focus}
      - {width: fill, height: fill, shape: ellipse, border: 0.35mm, border-color: $item.color}

  summary-frame:
    width: fill
    height: fill
    background: paper
    layers:
      - {use: harlequin, height: 13mm, background: $fill}
      - {width: fill, height: fill, border: 0.5mm, border-color: gold}
      - {at: [9mm, 2mm], width: 45.85mm, height: 9.5mm, use: name-plate, with: {words: $words, fill: velvet}}

  # Silver and plain for 1, gold and crimson for 5.
  silver-coin:
    background: silver
    align: center
    valign: middle
    layers:
      - {width: 23mm, height: 23mm, shape: ellipse, background: "linear-gradient(150deg, #ffffff, silver 45%, #8791a2)"}
      - {use: beads, with: {fill: steel}}
      - {width: 18mm, height: 18mm, shape: ellipse, background: "linear-gradient(150deg, #a7b0be, #eef1f5 55%, #ffffff)", border: 0.3mm, border-color: steel}
      - {icon: laurels, width: 15mm, height: 15mm, color: steel, opacity: 0.55}
      - {text: $value, font: playfair-display, bold: true, size: 30pt, line-height: 1, color: "#252c3b", padding: [0, 0, 1.2mm]}

  gold-coin:
    background: gold
    align: center
    valign: middle
    layers:
      - {width: 23mm, height: 23mm, shape: ellipse, style: gilded}
      - {use: beads, with: {fill: accent}}
      - {each: [0, 22.5, 45, 67.5], rotate: $item, width: 13.4mm, height: 13.4mm, background: accent}
      - {width: 14mm, height: 14mm, shape: ellipse, border: 0.25mm, border-color: gold}
      - {text: $value, font: playfair-display, bold: true, size: 30pt, line-height: 1, color: pale-gold, padding: [0, 0, 1mm]}

  court:
    background: velvet
    padding: 3mm
    layers:
      - {use: harlequin, background: accent}
      - {width: fill, height: fill, background: "linear-gradient(180deg, transparent, velvet)", opacity: 0.6}
      - {at: [10mm, 7mm], width: 49.85mm, height: 36mm, style: [window, gilded]}
      - {at: [11.2mm, 9mm], width: 47.45mm, height: 34mm, style: window, background: "radial-gradient(lagoon 30%, #0a2c3a)"}
      - {at: [23.4mm, 15.5mm], width: 23mm, height: 23mm, icon: scales, color: pale-gold}
      - {at: [3mm, 3mm], use: curtain}
      - {at: [47.85mm, 3mm], use: curtain, flip: horizontal}
      - {at: [8mm, 39.5mm], width: 53.85mm, height: 11mm, use: name-plate, with: {words: $name, fill: velvet}}
      # The dish for the fines.
      - at: [11.9mm, 52.5mm]
        width: 46mm
        height: 46mm
        shape: ellipse
        style: gilded
        align: center
        valign: middle
        layers:
          - {use: beads, width: 44mm, height: 44mm, with: {fill: accent}}
          - {width: 40mm, height: 40mm, shape: ellipse, background: "radial-gradient(lagoon 30%, #0a2c3a)", border: 0.4mm, border-color: old-gold}
          - {icon: laurels, width: 33mm, height: 33mm, color: gold}
          - {icon: gavel, width: 14mm, height: 14mm, color: pale-gold}
      - at: [3mm, 101mm]
        width: 63.85mm
        height: 16.65mm
        background: "linear-gradient(180deg, parchment, paper 40%)"
        padding: [1.5mm, 4mm]
        column:
          - {text: $text, style: power, color: ink, height: fill, align: center, valign: middle}
      - {width: fill, height: fill, border: 0.5mm, border-color: gold}

  # The front page of the rules. Its size follows the paper, hence the percentages.
  cover:
    background: velvet
    padding: 8mm
    column:
      - {use: stage, width: fill, height: fill}

  stage:
    color: paper
    layers:
      - {use: harlequin, background: accent}
      - {width: fill, height: fill, background: "linear-gradient(180deg, transparent 20%, velvet 85%)"}
      - {at: [15%, 11%], width: 70%, height: 54%, style: [window, gilded]}
      - {at: [16.5%, 13%], width: 67%, height: 52%, style: window, background: "radial-gradient(lagoon 20%, #0a2c3a)"}
      - {at: [18.5%, 15.5%], width: 63%, height: 49%, style: window, border: 0.3mm, border-color: gold}
      - width: fill
        height: fill
        mirror: false
        row:
          - {use: curtain, width: 34%, height: 46%}
          - {width: fill}
          - {use: curtain, width: 34%, height: 46%, flip: horizontal}
      - {at: [22%, 26%], width: 56%, height: 33%, use: plumed-mask}
      - at: [5%, 63%]
        width: 90%
        height: 35%
        align: center
        gap: 4.5mm
        column:
          - shape: lozenge
            style: gilded
            width: fill
            height: 24mm
            padding: [1.2mm, 1.6mm]
            column:
              - {text: $deck.title, style: heading, size: 34pt, min-size: 16pt, color: pale-gold, shape: lozenge, background: accent, width: fill, height: fill, padding: [0, 9mm, 1mm], valign: middle}
          - {text: $labels.tagline, style: aside, size: 14pt}
          - {width: 56mm, height: 5mm, use: flourish, with: {fill: gold}}
          - gap: 9mm
            row:
              - each: $deck.facts
                gap: 2mm
                valign: middle
                row:
                  - {icon: $item.icon, width: 7mm, height: 7mm, color: gold}
                  - {text: $item.text, size: 11pt, bold: true}
      - {width: fill, height: fill, border: 0.9mm, border-color: gold}

  # The rest is ornament, shared by the designs above.
  name-plate:
    shape: lozenge
    style: gilded
    padding: [0.6mm, 0.8mm]
    column:
      - {text: $words, style: [heading, tinted], size: 17pt, min-size: 11pt, color: paper, shape: lozenge, background: $fill, height: fill, padding: [0, 4mm, 0.5mm], valign: middle}

  harlequin:
    width: fill
    height: fill
    mirror: false
    tile:
      width: 7mm
      height: 11.5mm
      layers:
        - {shape: diamond, width: fill, height: fill, background: velvet, opacity: 0.3}
        - {shape: diamond, width: fill, height: fill, border: 0.12mm, border-color: gold, opacity: 0.6}

  curtain:
    width: 19mm
    height: 36mm
    mirror: false
    layers:
      - {width: fill, height: fill, shape: "M0 0H100C92 30 52 50 14 62C24 74 26 86 25 97Q12 94 0 100Z", background: "linear-gradient(115deg, velvet, #5a1233 40%, velvet 65%)", border: 0.35mm, border-color: gold}
      - {width: fill, height: fill, shape: "M76 0C70 26 42 48 10 61M52 0C48 24 32 46 7 60M27 0C26 22 18 44 4 59M9 64Q16 80 16 95M5 64Q8 80 7 96", border: 0.15mm, border-color: gold, opacity: 0.6}
      - {at: [0%, 59.5%], width: 20%, height: 4%, radius: 0.7mm, style: gilded}

  flourish:
    mirror: false
    layers:
      - {width: fill, height: fill, style: tinted, background: $fill, shape: "M50 0 54 50 50 100 46 50ZM41 22 43.5 50 41 78 38.5 50ZM59 22 61.5 50 59 78 56.5 50ZM0 50 36 42V58ZM100 50 64 58V42Z"}

  beads:
    width: 21.2mm
    height: 21.2mm
    layers:
      - each: [0, 15, 30, 45, 60, 75]
        rotate: $item
        width: fill
        height: fill
        background: $fill
        shape: "M50 0l2 2.4-2 2.4-2-2.4ZM50 100l2-2.4-2-2.4-2 2.4ZM0 50l2.4 2 2.4-2-2.4-2ZM100 50l-2.4 2-2.4-2 2.4-2Z"

  # Drawn in percentages, to suit both the cards and the cover; best 6 wide to 5 high.
  plumed-mask:
    mirror: false
    layers:
      - {each: [-63, -21, 21, 63], use: plume, rotate: $item, with: {fill: "#16808a"}}
      - {each: [-42, 42, 0], use: plume, rotate: $item, with: {fill: paper}}
      - at: [0%, 47%]
        width: 100%
        height: 53%
        style: gilded
        border: 0.3mm
        border-color: velvet
        shape: >-
          M50 24C42 10 30 14 20 16C12 17 5 12 0 0C0 30 3 62 14 82C22 98 36 98 43 80C46 72 48 68 50 68
          C52 68 54 72 57 80C64 98 78 98 86 82C97 62 100 30 100 0C95 12 88 17 80 16C70 14 58 10 50 24Z
      - at: [0%, 47%]
        width: 100%
        height: 53%
        background: velvet
        shape: >-
          M14 40C24 34 36 40 41 61C32 70 20 64 14 40ZM86 40C80 64 68 70 59 61C64 40 76 34 86 40Z
          M9 27C22 28 36 19 45 48C35 25 22 33 9 27ZM91 27C78 28 64 19 55 48C65 25 78 33 91 27Z
      - at: [0%, 47%]
        width: 100%
        height: 53%
        background: accent
        shape: "M28 71l2.2 7-2.2 7-2.2-7ZM72 71l2.2 7-2.2 7-2.2-7ZM21 67l1.5 5-1.5 5-1.5-5ZM79 67l1.5 5-1.5 5-1.5-5Z"
      - {at: [44.5%, 46%], width: 11%, height: 21%, shape: diamond, background: accent, border: 0.4mm, border-color: pale-gold}

  # Twice as long as it looks, so that it turns about its quill.
  plume:
    at: [40%, 0%]
    width: 20%
    height: 120%
    layers:
      - {width: fill, height: 50%, shape: "M50 0C105 18 110 45 50 100C-10 45-5 18 50 0Z", background: $fill, border: 0.2mm, border-color: gold}
      - {width: fill, height: 50%, shape: "M50 12V95M50 32 72 20M50 32 28 20M50 45 80 30M50 45 20 30M50 58 78 44M50 58 22 44", border: 0.2mm, border-color: gold}
