theme:
  fonts: {body: alegreya, display: alegreya-sc}
  colors: {paper: "#f4f1e6", accent: "#24504a"}
sets:
  herbs:
    front: herb
    cards:
      - name: Oak Leaf
        icon: oak-leaf
        text: Brew this with any root to make a tonic. Whoever drinks it heals two wounds, and may carry one more item until the next winter comes to the valley.
      - name: Toadstool
        icon: mushroom-gills
        text: Slip this into the pot of the player on your left. Their next potion has the opposite effect, and they do not find out until they have drunk all of it.
      - name: Acorn
        icon: acorn
        text: Plant this in an empty field. After three rounds it has grown into an oak, which gives you one leaf in every round for as long as no one cuts it down.
templates:
  herb:
    background: paper
    column:
      - {text: $name, background: accent, color: white, padding: [6mm, 5mm, 3.5mm], font: display, size: 18pt, bold: true}
      - height: fill
        padding: 5mm
        gap: 2mm
        layers:
          - {text: $text, height: fill, size: 14.5pt, min-size: 9pt}
          - {avoid: true, at: [35mm, 5mm], width: 23mm, height: 23mm, shape: ellipse, background: accent, icon: $icon, color: paper, padding: 4mm}
