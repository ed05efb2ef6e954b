theme:
  fonts: {body: alegreya, display: playfair-display}
  colors: {paper: "#fff6e5", accent: "#2a1b3d"}
sets:
  journey:
    front: traveller
    back: plain
    cards:
      - {name: The Scout, icon: spyglass, text: Look at the next place before you move.}
      - {name: Last Light, text: Lay this across the road. Everyone rests here., front: place}
      - {name: The Guide, icon: compass, text: Move two places in place of one.}
templates:
  traveller:
    background: paper
    padding: 6mm
    gap: 3mm
    align: center
    color: accent
    column:
      - {text: $name, font: display, size: 17pt, bold: true}
      - {icon: $icon, width: fill, height: fill, padding: 5mm}
      - {text: $text, size: 11pt, italic: true}
  place:
    orientation: landscape
    background: paper
    align: center
    color: accent
    column:
      - {image: art/dusk.jpg, width: fill, height: 40mm, fit: cover}
      - {text: $name, padding: [3mm, 0, 0], font: display, size: 17pt, bold: true}
      - {text: $text, size: 11pt, italic: true}
