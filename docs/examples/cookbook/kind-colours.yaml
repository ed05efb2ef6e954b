theme:
  colors: {fire: "#c4401f", water: "#1f6aa8", wood: "#3f7d32"}
sets:
  spirits:
    front: spirit
    fields: {kind: "one of fire, water, wood"}
    cards:
      - {name: Salamander, kind: fire, icon: salamander, text: Burns one **wood** spirit.}
      - {name: Seahorse, kind: water, icon: seahorse, text: Quenches one **fire** spirit.}
      - {name: Old Oak, kind: wood, icon: oak, text: Drinks one **water** spirit.}
templates:
  spirit:
    background: $kind
    padding: 5mm
    gap: 3mm
    column:
      - color: white
        valign: middle
        row:
          - {text: $name, width: fill, size: 14pt, bold: true}
          - {text: $kind, size: 7pt, uppercase: true, letter-spacing: 12%}
      - {icon: $icon, width: fill, height: fill, padding: [11mm, 6mm, 5mm], shape: arch, background: white, color: $kind}
      - {text: $text, padding: 3.5mm, radius: 1.5mm, background: "#00000040", color: white, size: 10pt, align: center}
