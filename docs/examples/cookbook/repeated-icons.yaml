theme:
  colors: {ink: "#3d2618", paper: "#fdf1d8", accent: "#c23b2b"}
  fonts: {body: alegreya-sc}
sets:
  meals:
    front: meal
    cards:
      - {name: Apple, icon: shiny-apple, heals: 1}
      - {name: Fresh Bread, icon: sliced-bread, heals: 3}
      - {name: Hunter's Stew, icon: cooking-pot, heals: 5}
templates:
  meal:
    background: paper
    border: 3mm
    border-color: ink
    padding: [9mm, 6mm]
    gap: 6mm
    align: center
    column:
      - {text: $name, size: 17pt, min-size: 10pt, max-lines: 1, bold: true}
      - {icon: $icon, width: fill, height: fill}
      - gap: 1mm
        row:
          - {icon: hearts, repeat: $heals, width: 7.5mm, color: accent}
