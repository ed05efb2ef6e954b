# peer.typ draws the same cards. The workload adds the language.
title: Side by side
sets:
  cards: {cards: cards.csv, front: face, back: reverse}
templates:
  face:
    padding: 3mm
    layers:
      - width: fill
        height: fill
        border: 1mm
        border-color: $color
        radius: 3mm
        padding: [3mm, 2mm, 1mm]
        column:
          - {text: $title, height: 8mm, size: 12pt, bold: true, align: center}
          - {icon: $icon, width: fill, height: 20mm}
          - {text: $body, height: fill, padding: [3mm, 0, 0], size: 9pt, min-size: 7pt}
  reverse: {background: "#24577a", text: Deck, size: 20pt, bold: true, color: white, align: center, valign: middle}
