theme:
  colors: {ink: "#f3ecdc", paper: "#232842", accent: "#f2c14e"}
  fonts: {body: alegreya, display: alegreya-sc}
  icons:
    turn: {icon: clockwise-rotation, background: accent}
  replace:
    "{T}": <turn>
    "~": $name
    ARRIVE: "**When ~ arrives,**"
sets:
  beasts:
    front: beast
    cards:
      - {name: Barn Owl, icon: barn-owl, text: ARRIVE draw a card.}
      - {name: Grey Wolf, icon: wolf-howl, text: "{T}: ~ deals 2 damage."}
      - {name: Night Moth, icon: butterfly, text: "ARRIVE heal 1.\n{T}: Take ~ back."}
templates:
  beast:
    background: paper
    padding: [7mm, 5mm]
    gap: 4mm
    align: center
    column:
      - {text: $name, font: display, size: 18pt, color: accent}
      - {icon: $icon, width: 36mm}
      - {height: 0.3mm, width: 20mm, background: accent}
      - {text: $text, size: 11pt}
