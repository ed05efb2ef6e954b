# One layout for every script. The editions in translations/ change nothing but the words.
# To see them all: pnpress build docs/examples/scripts --lang all
title: Night Market
size: poker
players: 2-4
age: 8+
minutes: 15
rules: rules.md

theme:
  colors: {ink: "#232946", paper: "#fdf7ea", accent: "#b23a2e", gold: "#f2c14e"}

labels:
  points: "Points: **$points**"

sets:
  stalls:
    name: Stalls
    copies: 3
    front: stall
    back: night
    fields: {icon: icon, tint: color, cost: number, points: number}
    cards:
      tea:
        name: Tea House
        icon: teapot-leaves
        tint: "#2c6e63"
        cost: 1
        points: 2
        text: Pay 1 <cut-diamond> to draw **two cards**. Keep *only one*, and pass the other to your neighbour.
      lanterns:
        name: Lantern Maker
        icon: asian-lantern
        tint: "#b23a2e"
        cost: 3
        points: 5
        text: |
          Choose **one**:
          - Take 2 <cut-diamond> from the bank.
          - Roll 🎲 and gain 1 ★ on a 5 or 6.
      music:
        name: Street Singer
        icon: lyre
        tint: "#5b4a91"
        cost: 2
        points: 3
        text: Sing “Happy Birthday” (10 seconds) to gain 3 ★. *Everyone may join in!* ♪

templates:
  stall:
    background: paper
    column:
      - background: $tint
        color: paper
        padding: [4.5mm, 5mm, 4mm]
        height: 48mm
        gap: 2mm
        column:
          - valign: middle
            gap: 2mm
            row:
              - {text: $name, width: fill, size: 14pt, min-size: 9pt, max-lines: 1, bold: true}
              - {text: $cost, width: 8mm, height: 8mm, shape: ellipse, background: gold, color: ink,
                 size: 12pt, bold: true, align: center, valign: middle}
          - {icon: $icon, width: fill, height: fill}
      - {text: $text, height: fill, padding: [2mm, 5mm], size: 9.5pt, min-size: 8pt, valign: middle}
      - {height: 0.3mm, background: $tint}
      - padding: [2mm, 5mm, 4mm]
        valign: middle
        gap: 1mm
        color: $tint
        row:
          - {text: $labels.points, width: fill}
          # The moon waxes from left to right in every edition.
          - mirror: false
            gap: 1mm
            row: [{text: ○}, {text: ◑}, {text: ●}]

  night:
    background: ink
    color: gold
    padding: safe
    align: center
    valign: middle
    gap: 4mm
    column:
      - {icon: asian-lantern, width: 26mm}
      - {text: $deck.title, size: 16pt, min-size: 10pt, bold: true}
