theme:
  colors: {ink: "#2a1f1c", paper: "#f7efe0", accent: "#9b2d20"}
  fonts: {body: alegreya, display: alegreya-sc}
sets:
  monsters:
    front: monster
    cards:
      - {name: Cave Rat, icon: rat, health: 3}
      - {name: Ogre, icon: ogre, health: 8}
      - {name: Hydra, icon: hydra, health: 12}
templates:
  monster:
    background: paper
    padding: 6mm
    gap: 3mm
    align: center
    column:
      - {text: $name, font: display, size: 18pt}
      - {icon: $icon, width: 32mm, color: accent}
      - height: fill
        wrap: true
        gap: 1.2mm
        row:
          - {each: 1..$health, width: 7.2mm, height: 7.2mm, shape: ellipse, border: 0.3mm, text: $index,
             font: noto-sans, size: 8pt, align: center, valign: middle}
      - {if: {health: 1..9}, text: Worth **$(= health * 2)** gold, size: 12pt}
      - {if: {health: ">9"}, text: "Boss: worth **$(= health * 3)** gold", size: 12pt, color: accent}
