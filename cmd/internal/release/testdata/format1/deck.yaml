format: 1
title: Caves
language: en
size: poker
authors: The pnpress authors
credits: Frozen for testing.
players: 1-2
age: 8+
minutes: 10
rules: rules.md
theme:
  colors: {ink: "#202020", paper: "#fffaf0", accent: "#245a5a"}
  fonts: {body: alegreya, display: playfair-display}
  styles:
    heading: {font: display, size: 14pt, min-size: 9pt, bold: true, align: center}
  images: {emblem: emblem.svg}
  languages:
    de: {styles: {heading: {size: 12pt}}}
labels: {found: Found here}
sets:
  gear: {name: Gear, front: basic, back: plain, cards: gear.csv}
  caves:
    name: Caves
    front: cave
    back: plain
    secret: true
    copies: 2
    fields: {depth: number, finds: list of gear, kind: "one of wet, dry"}
    cards:
      pool: {name: Deep Pool, kind: wet, depth: 2, finds: [lamp, rope], text: Lose $depth <hearts>.}
      ledge: {name: Dry Ledge, kind: dry, depth: 0, text: "*Safe.*"}
  tokens:
    name: Tokens
    size: 25mm round
    front: token
    back: token
    cards: [{value: 007, copies: 4}]
setup:
  packs: {take: 2 each, from: gear}
templates:
  cave:
    background: "linear-gradient(180deg, paper, #dde8e8)"
    padding: 5mm
    gap: 2mm
    column:
      - {text: $name, style: heading}
      - {image: emblem, height: 15mm, if: {kind: wet}}
      - {align: center, row: [{icon: drop, width: 6mm, repeat: $depth}]}
      - {text: $text, height: fill, size: 10pt, min-size: 7pt}
      - {text: $labels.found, uppercase: true, if: $finds}
      - {each: $finds, as: find, use: line, with: {words: $find.name}}
  line: {text: $words, size: 8pt}
  token:
    background: accent
    layers:
      - {at: [5mm, 8mm], width: 15mm, height: 9mm, text: $value, color: paper, align: center, valign: middle}
