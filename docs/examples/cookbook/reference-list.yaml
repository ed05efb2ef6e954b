theme:
  colors: {ink: "#17324d", paper: "#f4f7f9", accent: "#d9822b"}
  fonts: {display: playfair-display}
sets:
  voyages:
    front: voyage
    fields: {needs: list of gear}
    cards:
      - {name: The Sunken Bell, needs: [rope, lantern]}
      - {name: Cape of Storms, needs: [compass, anchor, rope]}
      - {name: The World's Edge, needs: [compass, lantern, rope, anchor]}
  gear:
    front: basic
    cards:
      rope: {name: Stout rope, icon: rope-coil}
      lantern: {name: Storm lantern, icon: old-lantern}
      compass: {name: Brass compass, icon: compass}
      anchor: {name: Spare anchor, icon: anchor}
templates:
  voyage:
    background: paper
    column:
      - {text: $name, background: ink, color: paper, padding: [9mm, 6mm, 6mm], font: display, size: 16pt}
      - {text: You need, padding: [5mm, 6mm, 2mm], size: 7pt, bold: true, uppercase: true,
         letter-spacing: 15%, color: accent}
      - each: $needs
        as: thing
        padding: [1.5mm, 6mm]
        gap: 3mm
        valign: middle
        row:
          - {icon: $thing.icon, width: 9mm, height: 9mm, padding: 1.5mm, radius: 50%,
             background: accent, color: white}
          - {text: $thing.name, size: 11pt}
