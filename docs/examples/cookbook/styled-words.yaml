theme:
  colors: {ink: "#26221c", paper: "#f7f1e1", venom: "#6a2c91", frost: "#17618f", ember: "#b3341c"}
  fonts: {body: alegreya, display: alegreya-sc}
  styles:
    venom: {color: venom, bold: true}
    frost: {color: frost, font: display, bold: true}
    ember: {color: ember, bold: true, uppercase: true, size: 10pt, letter-spacing: 6%}
sets:
  potions:
    front: potion
    fields: {tint: color}
    cards:
      - {name: Nightshade, tint: venom, icon: poison-bottle, text: Give one foe <venom>Poison</venom> until dawn.}
      - {name: Rime, tint: frost, icon: snowflake-2, text: <frost>Freeze</frost> a foe. It loses its next turn.}
      - {name: Dragon Oil, tint: ember, icon: fire-bottle, text: Turn all <venom>Poison</venom> into <ember>Flame</ember>.}
templates:
  potion:
    background: paper
    align: center
    column:
      - {icon: $icon, width: fill, height: 50mm, padding: 10mm, color: paper, background: $tint}
      - {text: $name, padding: [4mm, 5mm, 0], font: display, size: 16pt}
      - {text: $text, padding: [2mm, 7mm], size: 12pt}
