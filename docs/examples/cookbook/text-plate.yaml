theme:
  fonts: {body: alegreya, display: playfair-display}
sets:
  places:
    front: place
    cards:
      - {name: The High Pass, across: 10%, text: Discard a card to cross.}
      - {name: Last Light, across: 50%, text: Everyone rests and draws one card.}
      - {name: The Watchtower, across: 90%, text: Look at the top three places.}
templates:
  place:
    layers:
      - {image: art/dusk.jpg, width: fill, height: fill, fit: cover, focus: [$across, 50%]}
      - height: fill
        padding: 5mm
        valign: bottom
        column:
          - background: "#fff6e5e6"
            radius: 2mm
            padding: [2.5mm, 3mm, 3mm]
            gap: 1mm
            align: center
            color: "#2a1b3d"
            column:
              - {text: $name, font: display, size: 14pt, bold: true}
              - {text: $text, size: 10pt, italic: true}
