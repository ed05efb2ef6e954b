sets:
  troops:
    size: 0.5x0.5in
    safe: 0.8mm
    sides: fold
    front: counter
    back: counter
    copies: 10
    cards:
      - {strength: 2-4, icon: crossed-swords, tint: "#c9d6e8"}
      - {strength: 3-8, icon: horse-head, tint: "#e8c9c2"}
      - {strength: 6-2, icon: cannon, tint: "#d5dfb8"}
templates:
  counter:
    background: $tint
    padding: safe
    align: center
    valign: middle
    column:
      - {icon: $icon, width: 6mm}
      - {text: $strength, size: 10pt, line-height: 1.1, bold: true}
