theme:
  colors: {gold: "#e8c877"}
sets:
  court:
    back: pattern
    cards:
      - {name: Queen, tint: "#6d1a2d", motif: fleur-de-lys, emblem: queen-crown}
      - {name: Sailor, tint: "#14365c", motif: anchor, emblem: compass}
      - {name: Ranger, tint: "#1c4532", motif: oak-leaf, emblem: stag-head}
templates:
  pattern:
    background: $tint
    padding: 5mm
    layers:
      - height: fill
        tile: {icon: $motif, width: 10.4mm, height: 11mm, padding: 2mm, color: gold, opacity: 35%}
        border: 0.4mm
        border-color: gold
        radius: 2mm
        align: center
        valign: middle
        column:
          - {icon: $emblem, width: 30mm, height: 30mm, padding: 6mm, radius: 50%,
             background: $tint, border: 0.6mm, color: gold}
