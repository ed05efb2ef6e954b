theme:
  fonts: {body: alegreya, display: playfair-display}
  colors: {wine: "#b02a4c", gold: "#ffd98a"}
sets:
  places:
    front: place
    cards:
      - {name: The High Pass, across: 10%, toll: 3}
      - {name: Last Light, across: 50%, toll: 1}
      - {name: The Old Tower, across: 90%, toll: 2}
templates:
  place:
    layers:
      - {image: art/dusk.jpg, width: fill, height: fill, fit: cover, focus: [$across, 50%]}
      - height: fill
        padding: 6mm
        align: center
        bold: true
        outline: 0.5mm wine
        column:
          - {text: $name, height: fill, font: display, size: 24pt, line-height: 1.1, color: white, shadow: "0.7mm 0.8mm #00000099"}
          - {text: Pay $toll <two-coins>, size: 18pt, color: gold}
