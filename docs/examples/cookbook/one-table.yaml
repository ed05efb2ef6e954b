theme:
  colors: {paper: "#f6f1e4", accent: "#35523a", dusk: "#33395c"}
  fonts: {body: alegreya, display: alegreya-sc}
sets:
  beasts: {cards: wilds.csv, where: {type: beast}, front: beast}
  weather: {cards: wilds.csv, where: {type: weather}, front: weather}
templates:
  beast:
    background: paper
    color: accent
    padding: 6mm
    gap: 4mm
    align: center
    valign: middle
    column:
      - {icon: $icon, width: 38mm}
      - {text: $name, font: display, size: 18pt}
      - {text: $text, size: 11pt}
  weather: {use: beast, background: dusk, color: paper}
