format: 1
title: Forge
version: "0.4"
language: en
authors: The pnpress authors
players: 2-5
rules: rules.md
labels: {smith: the smith}
theme:
  figures: lining
  styles: {term: {bold: true}, venom: {color: purple}}
  icons:
    R: goods.svg#gem
    G: {icon: oak-leaf, color: darkgreen}
    U: {icon: water-drop, background: navy}
    X: {text: X}
  replace: {"{R}": <R>, "~": $name}
keywords:
  ward: {name: Ward $value, reminder: Stop $value damage., glossary: Stops some damage., style: term}
sets:
  homes: {print: false, cards: {peak: {name: Peak, tint: firebrick}}}
  units:
    name: Units
    front: unit
    back: plain
    fields: {cost: symbols, home: homes, power: number}
    cards: units.csv
    header-row: 1
    where: {kind: unit}
  spells: {name: Spells, front: spell, cards: units.csv, header-row: 1, where: {kind: spell}}
  runes:
    name: Runes
    front: basic
    generate: [{for: {suit: [Ice, Ash], rank: 1..2}, name: $suit $rank}]
  lore: {name: Lore, size: mini, front: lore, cards: [Saga]}
  guests: {name: Guests, design: party, cards: [{text: Sing a song.}]}
  tiles: {name: Tiles, size: 50mm hex, front: piece, gap: 3mm, cards: [Forest]}
  guards: {name: Guards, size: 50x60mm, cut: shield, radius: 1mm, safe: 2mm, sides: fold, front: piece, back: piece, cards: [Sentry]}
  heroes: {name: Heroes, size: 25x40mm, fold: top, front: piece, back: piece, cards: [Knight]}
  board: {name: Board, size: 300x200mm, poster: true, front: piece, cards: [Marches]}
templates:
  piece: {text: $name, padding: safe, align: center, valign: middle}
  spell: {orientation: landscape, padding: safe, text: $text, reminders: false, hyphenate: true, align: justify}
  lore: {padding: safe, column: [{continue: true, height: fill, size: 10pt, column: [{each: 1..16, text: Verse $index}]}]}
  unit:
    padding: safe
    column:
      - {text: $name, size: 14pt, color: $home.tint, outline: 0.2mm white, shadow: 0.3mm 0.3mm gray}
      - {text: $cost}
      - {text: Sells for $(= power * 2), figures: old-style, if: {power: ">2"}}
      - {text: Cheap, if: {power: 0..2}, border: 0.3mm, border-style: dashed}
      - height: fill
        layers:
          - {text: $text}
          - {avoid: true, at: [35mm, 0mm], width: 12mm, height: 12mm, icon: anvil, decorative: true}
      - {text: Edition $deck.version, compare: false}
