theme:
  colors: {ink: "#3b2a1a", paper: "#fbf5e6", accent: "#35604a"}
  fonts: {body: alegreya, display: alegreya-sc}
  icons:
    wood: art/goods.svg#wood
    brick: art/goods.svg#brick
    coin: art/goods.svg#coin
sets:
  trades:
    front: trade
    cards:
      - {name: Sawmill, makes: wood, text: Pay <coin> to take <wood><wood>.}
      - {name: Kiln, makes: brick, text: Burn <wood> to take <brick><brick>.}
      - {name: Market, makes: coin, text: Sell <wood> or <brick> for <coin>.}
templates:
  trade:
    background: accent
    padding: safe
    column:
      - {text: $name, font: display, size: 20pt, bold: true, color: paper, align: center, padding: [2mm, 0, 3mm]}
      - height: fill
        background: paper
        radius: 2mm
        padding: [8mm, 3mm]
        gap: 6mm
        align: center
        column:
          - {icon: $makes, height: fill}
          - {text: $text, size: 13pt}
