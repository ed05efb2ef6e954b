theme:
  colors: {ink: "#1d2b2a", paper: "#eef0e6", accent: "#2f6b5a"}
sets:
  beasts:
    front: beast
    cards:
      - {name: Grey Wolf, icon: wolf-head, attack: 4, guard: 2, speed: 5}
      - {name: Old Tortoise, icon: tortoise, attack: 1, guard: 9, speed: 1}
      - {name: Barn Owl, icon: barn-owl, attack: 3, guard: 1, speed: 7}
templates:
  stat:
    width: fill
    align: center
    gap: 0.5mm
    column:
      - {icon: $symbol, width: 6mm, color: "#a9d8c0"}
      - {text: $value, size: 16pt, bold: true, color: white}
  beast:
    background: paper
    column:
      - {text: $name, padding: [7mm, 5mm, 0], size: 13pt, bold: true, uppercase: true,
         letter-spacing: 8%, align: center}
      - {icon: $icon, width: fill, height: fill, padding: 6mm, color: accent}
      - background: ink
        padding: [4mm, 5mm, 4mm]
        row:
          - {use: stat, with: {symbol: broadsword, value: $attack}}
          - {use: stat, with: {symbol: shield, value: $guard}}
          - {use: stat, with: {symbol: wingfoot, value: $speed}}
