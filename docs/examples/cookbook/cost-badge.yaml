theme:
  colors: {ink: "#2b2140", paper: "#f8f2e4", accent: "#53389e", gold: "#f2c14e"}
  fonts: {body: alegreya, display: alegreya-sc}
sets:
  spells:
    front: spell
    cards:
      - {name: Spark, cost: 1, icon: lightning-arc, text: Deal **2** damage.}
      - {name: Moonwell, cost: 3, icon: moon, text: Draw until you hold **five** cards.}
      - {name: Elixir of Years, cost: 10, icon: potion-ball, text: Take another turn.}
templates:
  badge:
    {width: 13mm, height: 13mm, shape: hexagon, background: gold, padding: 1.5mm, text: $value,
     font: noto-sans, size: 16pt, min-size: 9pt, bold: true, align: center, valign: middle}
  spell:
    background: paper
    layers:
      - height: fill
        column:
          - {icon: $icon, width: fill, height: 57mm, padding: [15mm, 8mm, 8mm], color: paper,
             background: "radial-gradient(#8465d6, accent 60%, ink)"}
          - {height: 1mm, background: gold}
          - {text: $name, padding: [4mm, 5mm, 0], font: display, size: 16pt, color: accent, align: center}
          - {text: $text, padding: [2mm, 6mm], size: 11pt, align: center}
      - {use: badge, with: {value: $cost}, at: [4mm, 4mm]}
