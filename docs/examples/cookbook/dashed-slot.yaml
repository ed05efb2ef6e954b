theme:
  fonts: {body: alegreya, display: alegreya-sc}
  colors: {paper: "#f7f0df", accent: "#6b4226"}
sets:
  workshops:
    front: workshop
    cards:
      - {name: Smithy, icon: anvil, slots: 2, text: Make a tool for each worker here.}
      - {name: Mill, icon: windmill, slots: 3, text: Turn one grain into flour for each worker here.}
      - {name: Well, icon: well, slots: 1, text: Take the first turn in the next round.}
templates:
  workshop:
    background: paper
    padding: 4mm
    color: accent
    layers:
      - height: fill
        border: 0.4mm
        border-style: dashed
        radius: 3mm
        padding: [4mm, 3mm]
        gap: 3mm
        align: center
        column:
          - {text: $name, font: display, size: 18pt, bold: true}
          - {icon: $icon, width: fill, height: fill}
          - {text: $text, size: 10pt, height: 9mm, valign: middle}
          - gap: 2mm
            row: [{repeat: $slots, width: 14mm, height: 14mm, shape: ellipse, background: white, border: 0.3mm, border-style: dashed}]
