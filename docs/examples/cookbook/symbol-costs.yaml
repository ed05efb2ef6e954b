theme:
  colors: {ink: "#20242e", paper: "#f6f1e7", fire: "#b3341c", sea: "#1d5fa8", moss: "#2f6b33"}
  fonts: {body: alegreya}
  icons:
    R: {icon: flame, background: fire}
    U: {icon: water-drop, background: sea}
    G: {icon: oak-leaf, background: moss}
    X: {text: X}
sets:
  spells:
    front: spell
    fields: {cost: symbols}
    cards:
      - {name: Wyrm, cost: 2RR, icon: sea-dragon, tint: fire, text: "<R>: Deal 1 damage."}
      - {name: Deluge, cost: XUU, icon: big-wave, tint: sea, text: Return <X> units to their owners' hands.}
      - {name: Old Oak, cost: 10G, icon: oak, tint: moss, text: Costs <1> less for each <G> that you have.}
templates:
  spell:
    background: paper
    padding: safe
    gap: 3mm
    column:
      - valign: middle
        row:
          - {text: $name, width: fill, size: 16pt, bold: true}
          - {text: $cost, size: 14pt}
      - {icon: $icon, width: fill, height: 50mm, padding: 5mm, radius: 2mm, background: $tint, color: paper}
      - {text: $text, size: 12pt}
