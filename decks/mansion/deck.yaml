# Murder at the Mansion: the cards come first, then the shared words, then the design.
# To change it without copying it, start a deck of your own with "extends: mansion".
format: 1
title: Murder at the Mansion
language: en
size: 63x88mm
players: 4-9
age: 12+
minutes: 20-30
rules: rules.md
credits:
  - The rules follow a Traditional Chinese print-and-play game that was shared at https://bit.ly/44QeqZ7. We have not opened that address, and do not know the game’s title or designer. The wording and the design of this edition are our own.
  - That game’s card texts were not available. The items, what each room lists, some of the identities, all secrets and goals, and the rulings marked † are ours and have not been play-tested. The age and the playing time are estimates.
  - The Chinese and Vietnamese editions are model-written, and no native speaker has reviewed them.

# Any card may have a picture in place of its icon, as in "image: photos/ann.jpg". The picture fills
# its window, and "focus: [30%, 20%]" names the point, across and down, to keep in view.
sets:
  # A room with weapons and clues can be the crime scene. List four items at most: with more,
  # nine players run out of item cards. A guest room has a night rule instead.
  rooms:
    name: Rooms
    copies: 2
    front: room
    back: room-back
    secret: true
    fields: {icon: icon, image: image, focus: list of keyword, weapons: list of items, clues: list of items}
    cards:
      master-bedroom: {name: Master Bedroom, icon: bed, weapons: [poison, rope], clues: [pocket-watch, ring]}
      study: {name: Study, icon: bookshelf, weapons: [revolver, candlestick], clues: [pen, will]}
      living-room: {name: Living Room, icon: sofa, weapons: [candlestick, rope], clues: [cigar, spectacles]}
      dining-room: {name: Dining Room, icon: meal, weapons: [poison, knife], clues: [wine-glass, spoon]}
      kitchen: {name: Kitchen, icon: cooking-pot, weapons: [knife, hammer], clues: [teapot, keys]}
      garden: {name: Garden, icon: greenhouse, weapons: [hammer, revolver], clues: [gloves, watering-can]}
      east-guest-room:
        name: Guest Room
        icon: bed-lamp
        night: You are alone. Guest rooms never form a pair, so keep your eyes closed until the host calls dawn.
      west-guest-room:
        name: Guest Room
        icon: bed-lamp
        night: You are alone. Guest rooms never form a pair, so keep your eyes closed until the host calls dawn.
      garden-guest-room:
        name: Garden-View Guest Room
        icon: window
        night: When you are called, open your eyes. Whoever is in the $(rooms/garden) raises a thumb.

  # kind chooses the design: a red burst for a weapon, a blue disc for a clue (a scene item).
  items:
    name: Items
    copies: 2
    front: item
    back: item-back
    secret: true
    fields: {icon: icon, image: image, focus: list of keyword, kind: "one of weapon, clue"}
    cards:
      poison: {name: Poison, icon: poison-bottle, kind: weapon}
      rope: {name: Rope, icon: rope-coil, kind: weapon}
      revolver: {name: Revolver, icon: revolver, kind: weapon}
      candlestick: {name: Candlestick, icon: candle-holder, kind: weapon}
      knife: {name: Knife, icon: kitchen-knives, kind: weapon}
      hammer: {name: Hammer, icon: claw-hammer, kind: weapon}
      pocket-watch: {name: Pocket Watch, icon: pocket-watch, kind: clue}
      ring: {name: Ring, icon: diamond-ring, kind: clue}
      pen: {name: Pen, icon: fountain-pen, kind: clue}
      will: {name: Will, icon: scroll-unfurled, kind: clue}
      cigar: {name: Cigar, icon: cigar, kind: clue}
      spectacles: {name: Spectacles, icon: spectacles, kind: clue}
      wine-glass: {name: Wine Glass, icon: wine-glass, kind: clue}
      spoon: {name: Spoon, icon: spoon, kind: clue}
      teapot: {name: Teapot, icon: teapot, kind: clue}
      keys: {name: Keys, icon: house-keys, kind: clue}
      gloves: {name: Gloves, icon: gloves, kind: clue}
      watering-can: {name: Watering Can, icon: watering-can, kind: clue}

  # side chooses the first sentence and the design: a purple shield for a child, an amber doorway
  # for a visitor. The template adds the murderer's rule to every card.
  identities:
    name: Identities
    front: identity
    back: identity-back
    secret: true
    fields: {icon: icon, image: image, focus: list of keyword, side: "one of child, visitor"}
    cards:
      eldest-child:
        name: Eldest Child
        icon: top-hat
        side: child
        story: Nobody was closer to $labels.victim than you. You want justice.
        goal: You win if the murderer is arrested.
      indebted-child:
        name: Indebted Child
        icon: pay-money
        side: child
        story: Your creditors will not wait. One heir fewer would mean a bigger share.
        goal: You win if another declared child is arrested.
      youngest-child:
        name: Youngest Child
        icon: family-tree
        side: child
        story: The family name must stay clean. Let an outsider take the blame.
        goal: You win if a visitor is arrested and no declared child is.
      secret-lover:
        name: Secret Lover
        icon: love-letter
        side: visitor
        story: You truly loved $labels.victim, and you cannot even be seen to mourn.
        goal: You win if the murderer is arrested.
      illegitimate-child:
        name: Illegitimate Child
        icon: stork-delivery
        side: visitor
        story: In secret, you are $labels.victim’s child. If an heir falls, your claim may rise.
        goal: You win if a declared child is arrested.
      detective:
        name: Detective
        icon: sherlock-holmes
        side: visitor
        story: You were hired to watch the house. Only the right answer can save your name.
        goal: You win if you voted for the murderer.
      lawyer:
        name: Lawyer
        icon: scales
        side: visitor
        story: You forged the will. A murderer on trial might say far too much.
        goal: You win if the murderer goes free.
      doctor:
        name: Doctor
        icon: stethoscope
        side: visitor
        story: Your practice cannot survive a scandal. One pointing finger would ruin you.
        goal: You win if nobody voted for you.
      gambler:
        name: Gambler
        icon: rolling-dices
        side: visitor
        story: The men you owe are waiting at the gate. You would be safer in a cell.
        goal: You win if you are arrested.

# How the game is dealt. This makes the table in the rules, and "pnpress check" shows from it that
# there are enough cards for every number of players. stand-ins, top-up and otherwise keep the game
# playable when a card is dropped.
setup:
  scene: {take: 1, from: rooms, if: $weapons, unless: {copies: 1}, copies: all, hidden: true}
  evidence: {cards: [$scene.weapons, $scene.clues], copies: all, hidden: true}
  other-rooms:
    name: Other rooms
    take: players - 1
    from: rooms
    if: $weapons
    different: true
    top-up: [east-guest-room, west-guest-room]
    otherwise:
      cards: [{take: players - 1, unless: {id: garden-guest-room}}]
      note: with paired rooms
  hands: {take: 3 each, from: items}
  identities:
    from: identities
    cards: [secret-lover, illegitimate-child]
    stand-ins: [detective, lawyer]
    deal: 1 each
    players:
      4:
        - {take: 2, name: children, if: {side: child}, top-up: [doctor, gambler]}
      5-9:
        - {take: 3, name: children, if: {side: child}, top-up: [doctor, gambler]}
        - {take: players - 5}
    otherwise: {note: "too few: play without identities"}

labels:
  # Who was murdered. It never starts a sentence, and nothing calls the victim he or she.
  victim: the tycoon
  tagline: One house. One night. Everyone has something to hide.
  booklet: Rules of play
  weapon: Weapon
  clue: Scene item
  weapons: Weapons
  clues: Scene items
  night: At night
  scene: |-
    If this is the crime scene,
    you are the murderer.
  never: A guest room is never the crime scene.
  child: You are $labels.victim’s child.
  visitor: You are a visitor.
  murderer: "**The murderer** ignores this goal and wins by staying free. Anyone else loses if arrested, unless that is their goal."

theme:
  figures: lining
  colors:
    ink: "#1f1b24"
    paper: "#fbf4e2"
    accent: "#0f5446"
    midnight: "#11151f"
    brass: "#c9a24f"
    gilt: "#f0d896"
    emerald: "#13705a"
    deep-emerald: "#08352d"
    ruby: "#a81c30"
    deep-ruby: "#520c1a"
    sapphire: "#1d559c"
    deep-sapphire: "#0e2148"
    amethyst: "#68307f"
    deep-amethyst: "#2f123f"
    amber: "#a85a12"
    deep-amber: "#542708"
  fonts: {body: alegreya, display: playfair-display, capitals: alegreya-sc}
  styles:
    name: {font: display, bold: true, align: center, valign: middle, line-height: 1.15, max-lines: 1}
    caption: {font: capitals, bold: true, size: 9pt, min-size: 8pt, letter-spacing: 6%, align: center, max-lines: 1}
    prose: {size: 9.5pt, min-size: 8pt, line-height: 1.15, align: center, valign: middle}
    small: {size: 8pt, min-size: 8pt, line-height: 1.12, align: center, valign: middle}
    aside: {italic: true}
    whole: {width: fill, height: fill}
    centred: {align: center, valign: middle}
    metal: {background: "linear-gradient(150deg, gilt, brass 35%, gilt 55%, brass 80%)"}
    # The part of a picture that stays in view if its card gives no focus. Faces are near the top.
    subject: {fit: cover, focus: [50%, 50%]}
    sitter: {fit: cover, focus: [50%, 22%]}
    # Outlines, as SVG paths in a box of 100 by 100.
    stepped: {shape: "M8 0H92V2.75H96V5.5H100V94.5H96V97.25H92V100H8V97.25H4V94.5H0V5.5H4V2.75H8Z"}
    burst: {shape: "M50 0L60 12.3L75 6.7L77.6 22.4L93.3 25L87.7 40L100 50L87.7 60L93.3 75L77.6 77.6L75 93.3L60 87.7L50 100L40 87.7L25 93.3L22.4 77.6L6.7 75L12.3 60L0 50L12.3 40L6.7 25L22.4 22.4L25 6.7L40 12.3Z"}
    disc: {shape: ellipse}
    shield: {shape: shield}
    doorway: {shape: arch}
    fine-burst:
      shape: >-
        M50 0L56.9 6.5L65.5 2.4L70 10.8L79.4 9.5L81.1 18.9L90.5 20.6L89.2 30L97.6 34.5L93.5 43.1
        L100 50L93.5 56.9L97.6 65.5L89.2 70L90.5 79.4L81.1 81.1L79.4 90.5L70 89.2L65.5 97.6L56.9 93.5
        L50 100L43.1 93.5L34.5 97.6L30 89.2L20.6 90.5L18.9 81.1L9.5 79.4L10.8 70L2.4 65.5L6.5 56.9
        L0 50L6.5 43.1L2.4 34.5L10.8 30L9.5 20.6L18.9 18.9L20.6 9.5L30 10.8L34.5 2.4L43.1 6.5Z
    bay-window: {shape: "M0 100V24H4V15Q50 -15 96 15V24H100V100Z"}
    broad-shield: {shape: "M0 7Q30 7 50 0Q70 7 100 7V52C100 76 78 91 50 100C22 91 0 76 0 52Z"}
    plaque: {shape: "M0 50L7 0H93L100 50L93 100H7Z"}
  languages:
    # Chinese has no italic, and its dense characters need more room between lines. Titles are
    # in a serif. Other figures and Latin letters are in a sans serif, to match the characters.
    zh-Hant:
      fonts: {body: noto-sans, display: noto-serif-tc}
      styles:
        aside: {italic: false}
        prose: {size: 8.5pt, line-height: 1.35}
        small: {line-height: 1.28}

templates:
  # Fronts: a jewel-coloured stage above an ivory plate, inside the frame.
  room:
    background: midnight
    color: ink
    padding: 3.5mm
    layers:
      - {use: plate}
      - style: whole
        column:
          - height: fill # a third weapon or clue takes its room from the picture
            style: centred
            layers:
              - {use: stage, with: {light: emerald, dark: deep-emerald}}
              - {if: $image, use: picture-window, with: {outline: bay-window, crop: subject}, width: 47mm, height: 90%}
              - {unless: $image, use: medallion, with: {outline: doorway, tint: deep-emerald}, width: 26mm, height: 82%}
              - {unless: $image, icon: $icon, width: 17mm, height: 58%, padding: [2mm, 0, 0, 0], color: deep-emerald}
          - {use: name-band}
          - if: $weapons
            padding: [1mm, 1.2mm, 0]
            gap: 0.8mm
            row:
              - {use: item-list, with: {heading: $labels.weapons, list: $weapons, outline: burst, tint: ruby}}
              - {width: 0.25mm, height: fill, background: brass}
              - {use: item-list, with: {heading: $labels.clues, list: $clues, outline: disc, tint: sapphire}}
          - unless: $weapons
            height: 28.6mm
            padding: [2mm, 4mm, 0]
            column:
              - {use: ruled-caption, with: {words: $labels.night}, color: accent}
              - {text: $night, style: prose, height: fill}
          - height: 11mm
            padding: [1.2mm, 5mm, 1.9mm]
            column:
              - {if: $weapons, text: $labels.scene, style: [small, aside], height: fill}
              - {unless: $weapons, text: $labels.never, style: [small, aside], height: fill}
      - {use: frame}

  # Each name stands under its icon, so that a long word has the whole column.
  item-list:
    width: fill
    gap: 0.5mm
    align: center
    column:
      - {text: $heading, style: caption, letter-spacing: 2%, color: $tint}
      - each: $list
        width: fill
        gap: 0.3mm
        column:
          - width: 7.6mm
            height: 7.6mm
            style: centred
            layers:
              - {unless: $item.image, style: [whole, $outline], background: $tint}
              - {unless: $item.image, icon: $item.icon, width: 4.9mm, height: 4.9mm, color: paper}
              - if: $item.image # a little larger than its place, so that the rows stay level
                at: [-0.45mm, -0.35mm]
                width: 8.5mm
                height: 8.5mm
                layers:
                  - {image: $item.image, style: [whole, subject, $outline], focus: $item.focus}
                  - {style: [whole, $outline], border: 0.55mm, border-color: $tint}
          - {text: $item.name, width: fill, size: 8.5pt, min-size: 8pt, bold: true, line-height: 1.15}

  item:
    background: midnight
    padding: 3.5mm
    layers:
      - {use: plate}
      - if: {kind: weapon}
        use: item-face
        with: {light: ruby, dark: deep-ruby, outline: burst, across: 52mm, words: $labels.weapon}
      - unless: {kind: weapon}
        use: item-face
        with: {light: sapphire, dark: deep-sapphire, outline: disc, across: 47mm, words: $labels.clue}
      - {use: frame}

  item-face:
    style: whole
    column:
      - height: 58mm
        style: centred
        layers:
          - {use: stage}
          - {if: [$image, {kind: weapon}], use: picture-window, with: {outline: fine-burst, crop: subject}, width: 53.5mm, height: 53.5mm}
          - {if: $image, unless: {kind: weapon}, use: picture-window, with: {crop: subject}, width: 51mm, height: 51mm}
          - {unless: $image, use: medallion, width: $across, height: $across, with: {tint: $light}}
          - {unless: $image, icon: $icon, width: 29mm, height: 29mm, color: $dark}
      - {height: 0.8mm, style: metal}
      - {text: $name, style: name, size: 22pt, min-size: 12pt, height: 13.5mm, padding: [1mm, 4mm, 0], color: $dark}
      - {use: ruled-caption, padding: [0, 7mm], color: $light}

  identity:
    background: midnight
    color: ink
    padding: 3.5mm
    layers:
      - {use: plate}
      - if: {side: child}
        use: identity-face
        with: {light: amethyst, dark: deep-amethyst, outline: shield, nudge: [0, 0, 2mm], words: $labels.child}
      - unless: {side: child}
        use: identity-face
        with: {light: amber, dark: deep-amber, outline: doorway, nudge: [2mm, 0, 0], words: $labels.visitor}
      - {use: frame}

  identity-face:
    style: whole
    column:
      - if: $image
        height: fill # a long story takes its room from the picture
        style: centred
        layers:
          - {use: stage}
          - {if: {side: child}, use: picture-window, with: {outline: broad-shield, crop: sitter}, width: 32mm, height: 92%}
          - {unless: {side: child}, use: picture-window, with: {crop: sitter}, width: 31mm, height: 92%}
          - {width: 1mm, height: 26mm}
      - unless: $image
        height: 26mm
        style: centred
        layers:
          - {use: stage}
          - {use: medallion, width: 20mm, height: 21.5mm, with: {tint: $light}}
          - {icon: $icon, width: 12.5mm, height: 14.5mm, padding: $nudge, color: $dark}
      - {use: name-band}
      - {if: $image, use: identity-story, padding: [1mm, 2mm]}
      - {unless: $image, use: identity-story, height: fill}
      - {text: $goal, style: prose, size: 9pt, bold: true, color: paper, background: $dark, height: 10.5mm, padding: [0.5mm, 1.6mm]}
      - {text: $labels.murderer, style: small, padding: [1.2mm, 4.2mm, 3.4mm]}

  identity-story:
    padding: [0.6mm, 3mm]
    valign: middle
    column:
      - {text: $words, style: prose, bold: true, color: $light}
      - {text: $story, style: [prose, aside]}

  # Backs: each set has its own colour, wallpaper and emblem. The outer 5 mm is one flat colour, so
  # that neither a cut nor a printer's drift marks a card.
  room-back:
    background: deep-emerald
    padding: 5.5mm
    layers:
      - style: [whole, stepped]
        background: emerald
        tile: {use: fans, width: 13mm, height: 12.83mm}
      - {use: emblem, with: {outline: arch, tall: 34mm, wide: 29mm, dark: deep-emerald, picture: family-house}}

  item-back:
    background: deep-sapphire
    padding: 5.5mm
    layers:
      - style: [whole, stepped]
        tile: {use: lattice, width: 10.4mm, height: 15.4mm}
      - {use: emblem, with: {outline: diamond, tall: 46.2mm, wide: 36mm, dark: deep-sapphire, picture: magnifying-glass}}

  identity-back:
    background: deep-amethyst
    padding: 5.5mm
    layers:
      - style: [whole, stepped]
        tile: {use: chevrons, width: 13mm, height: 7mm}
      - {use: emblem, with: {outline: ellipse, tall: 33mm, wide: 33mm, dark: deep-amethyst, picture: domino-mask}}

  emblem:
    style: [whole, centred]
    layers:
      - {style: [whole, stepped], border: 1.2mm, border-color: brass}
      - width: $wide
        height: $tall
        shape: $outline
        background: $dark
        border: 0.9mm
        border-color: brass
        padding: 2.2mm
        layers:
          - {style: whole, shape: $outline, border: 0.25mm, border-color: gilt}
      - {icon: $picture, width: 17mm, height: 17mm, color: gilt}
      - at: [8mm, 62.5mm]
        width: 36mm
        height: 8mm
        style: [plaque, centred]
        background: $dark
        border: 0.5mm
        border-color: brass
        padding: [0, 3mm]
        column:
          - {text: $set.name, style: caption, size: 11pt, letter-spacing: 12%, color: gilt}

  fans:
    mirror: false
    layers:
      - style: whole
        shape: "M0 50A50 50 0 0 1 100 50A50 50 0 0 0 50 100A50 50 0 0 0 0 50Z"
        background: deep-emerald
      - style: whole
        shape: "M50 92V10M50 92Q46 45 24 19M50 92Q54 45 76 19M50 92Q40 52 12 38M50 92Q60 52 88 38"
        border: 0.15mm
        border-color: brass
      - style: whole
        shape: "M0 50A50 50 0 0 1 100 50M0 50A50 50 0 0 1 50 100A50 50 0 0 1 100 50"
        border: 0.3mm
        border-color: brass

  lattice:
    style: centred
    layers:
      - {style: whole, shape: diamond, background: sapphire, border: 0.25mm, border-color: brass}
      - {width: 56%, height: 56%, shape: diamond, background: deep-sapphire, border: 0.15mm, border-color: brass}
      - {width: 16%, height: 16%, shape: diamond, background: gilt}

  chevrons:
    layers:
      - {style: whole, shape: "M0 50L50 0L100 50V100L50 50L0 100Z", background: amethyst}
      - {style: whole, shape: "M0 50L50 0L100 50V58L50 8L0 58ZM0 70L50 20L100 70V73L50 23L0 73Z", background: brass}

  # The front page of the rules.
  cover:
    background: midnight
    padding: 9mm
    layers:
      - style: whole
        column:
          - height: fill
            align: center
            valign: bottom
            layers:
              - {use: stage, with: {light: emerald, dark: deep-emerald}}
              - {use: house}
          - {height: 1mm, style: metal}
          - height: 80mm
            padding: [5mm, 12mm, 9mm]
            gap: 3.5mm
            column:
              - {text: $deck.title, style: name, size: 40pt, min-size: 16pt, max-lines: 2, line-height: 1.1, height: fill, padding: [0, 6mm], color: gilt}
              - {text: $labels.tagline, style: [prose, aside], size: 12pt, color: paper}
              - {use: ruled-caption, with: {words: $labels.booklet}, color: brass}
              - align: center
                gap: 8mm
                row:
                  - each: $deck.facts
                    gap: 1.8mm
                    valign: middle
                    row:
                      - {icon: $item.icon, width: 6mm, height: 6mm, color: brass}
                      - {text: $item.text, size: 10.5pt, min-size: 8pt, color: paper}
      - {use: frame}

  # The mansion against the moon, with one window red.
  house:
    width: 112mm
    height: 100mm
    mirror: false
    layers:
      - {at: [13mm, 0], width: 86mm, height: 86mm, shape: ellipse, border: 0.4mm, border-color: gilt}
      - {at: [16mm, 3mm], width: 80mm, height: 80mm, shape: ellipse, background: "linear-gradient(180deg, paper, gilt 45%, brass)"}
      - at: [0, 14mm]
        width: 112mm
        height: 86.2mm
        background: midnight
        shape: >-
          M0 100V96H5V59H3L8 46H11V37H15V46H20L25 53H27L30 41H32V31H36V41H42V25H40.5L48 9L49.7 7V0H50.3V7
          L52 9L59.5 25H58V41H64V31H68V41H70L73 53H75L80 46H85V37H89V46H92L97 59H95V96H100V100Z
      - {at: [53mm, 38mm], width: 6mm, height: 6mm, shape: ellipse, border: 0.7mm, border-color: gilt}
      - at: [35mm, 55mm]
        gap: 3mm
        row: [{use: window, repeat: 5, with: {glow: brass}}]
      - at: [10mm, 68mm]
        gap: 3mm
        row: [{use: window, with: {glow: deep-emerald}}, {use: window, with: {glow: gilt}}]
      - at: [87mm, 68mm]
        gap: 3mm
        row: [{use: window, with: {glow: ruby}}, {use: window, with: {glow: deep-emerald}}]
      - at: [10mm, 83mm]
        gap: 62mm
        row:
          - {repeat: 2, gap: 3mm, row: [{use: window, repeat: 2, with: {glow: brass}}]}
      - at: [35mm, 76mm]
        gap: 30mm
        row: [{use: window, repeat: 2, height: 17mm, with: {glow: gilt}}]
      - {at: [44mm, 68mm], width: 24mm, height: 26mm, shape: "M0 22L50 0L100 22ZM8 22V100M16 22V100M84 22V100M92 22V100", border: 0.5mm, border-color: brass}
      - {at: [50.5mm, 77mm], width: 11mm, height: 17mm, shape: arch, background: gilt}
      - {at: [38mm, 94mm], width: 36mm, height: 5mm, shape: "M14 0H86V16H14ZM7 38H93V54H7ZM0 76H100V92H0Z", background: brass}

  window:
    width: 6mm
    height: 10mm
    shape: arch
    background: $glow
    layers:
      - {style: whole, shape: "M50 0V100M0 42H100", border: 0.5mm, border-color: midnight}

  # Ornament that the designs share.
  plate: {style: [whole, stepped], background: paper}

  frame:
    style: whole
    mirror: false
    layers:
      # The corners' steps are painted over the stage, in the colour of the card's edge.
      - {style: whole, shape: "M0 0H8V2.75H4V5.5H0ZM100 0H92V2.75H96V5.5H100Z", background: midnight}
      - {style: [whole, stepped], border: 0.6mm, border-color: brass}

  stage:
    style: whole
    padding: [0.3mm, 0.3mm, 0]
    layers:
      - {style: whole, background: "radial-gradient($light 35%, $dark)"}
      - {use: rays}

  rays:
    style: whole
    mirror: false
    background: gilt
    opacity: 0.22
    shape: >-
      M0 0H4L96 100H100ZM13 0H18L82 100H87ZM26 0H30L70 100H74ZM37 0H41L59 100H63ZM48 0H52L48 100H52Z
      M59 0H63L37 100H41ZM70 0H74L26 100H30ZM82 0H87L13 100H18ZM96 0H100L0 100H4Z
      M0 12V17L100 83V88ZM0 26V30L100 70V74ZM0 37V41L100 59V63ZM0 48V52L100 48V52Z
      M0 59V63L100 37V41ZM0 70V74L100 26V30ZM0 83V88L100 12V17Z

  medallion:
    style: [$outline, metal]
    padding: 1mm
    layers:
      - style: [whole, $outline]
        background: paper
        padding: 1mm
        layers:
          - {style: [whole, $outline], border: 0.2mm, border-color: $tint}

  # A card's picture in a gilt frame. Ivory shows where the picture is transparent.
  picture-window:
    style: [$outline, metal]
    padding: 1.1mm
    layers:
      - {style: [whole, $outline], background: "radial-gradient(paper 55%, gilt)"}
      - {image: $image, style: [whole, $crop, $outline], focus: $focus}
      - {style: [whole, $outline], border: 0.25mm, border-color: midnight}

  name-band:
    column:
      - {height: 0.5mm, style: metal}
      - {text: $name, style: name, size: 14pt, min-size: 9pt, max-lines: 2, height: 8mm, padding: [0, 3mm], background: midnight, color: gilt}
      - {height: 0.5mm, style: metal}

  ruled-caption:
    gap: 1.2mm
    valign: middle
    row:
      - {width: fill, height: 0.25mm, background: brass}
      - {width: 1.6mm, height: 1.6mm, shape: diamond, background: brass}
      - {text: $words, style: caption, size: 10pt}
      - {width: 1.6mm, height: 1.6mm, shape: diamond, background: brass}
      - {width: fill, height: 0.25mm, background: brass}
