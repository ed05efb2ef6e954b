# The templates that every deck has. They may read fields that no card has. The colours ink, paper
# and accent have defaults, and follow the theme where it names them.

basic:
  background: paper
  color: ink
  padding: 3.5mm
  gap: 2.5mm
  column:
    - background: accent
      radius: 2mm
      padding: [1.8mm, 2.5mm]
      if: $name
      column:
        - {text: $name, font: display, size: 13pt, min-size: 6pt, bold: true, color: paper, align: center, line-height: 1.15}
    - {image: $image, if: $image, width: fill, height: 40%}
    - {icon: $icon, if: $icon, unless: $image, width: fill, height: 36%, padding: 1.5mm, color: accent}
    - {height: 0.3mm, background: accent, opacity: 0.4, if: $text}
    - {text: $text, height: fill, padding: [0, 1mm], size: 10pt, min-size: 6pt, align: center, valign: middle}

table:
  background: "#ffffff"
  color: ink
  padding: 3.5mm
  gap: 1.6mm
  size: 9.5pt
  min-size: 5pt
  column:
    - {text: $card.heading, font: display, size: 13pt, min-size: 6pt, bold: true, color: accent, line-height: 1.15}
    - {height: 0.4mm, background: accent}
    - {image: $card.image, if: $card.image, width: fill, height: 32%}
    - {icon: $card.icon, if: $card.icon, width: fill, height: 22%, color: accent}
    - each: $card.fields
      as: field
      column:
        - unless: $field.long
          gap: 2mm
          valign: middle
          row:
            - {text: $field.name, size: 7pt, bold: true, color: accent}
            - {text: $field.value, width: fill, align: end}
        - {if: $field.long, text: $field.name, size: 7pt, bold: true, color: accent}
        - {if: $field.long, text: $field.value}

plain:
  background: accent
  color: paper
  padding: 12%
  gap: 2.5mm
  align: center
  valign: middle
  column:
    - {shape: diamond, width: 2.4mm, height: 2.4mm, background: paper, opacity: 0.6}
    - {text: $set.name, font: display, size: 18pt, min-size: 5pt, bold: true, line-height: 1.15}
    - {shape: diamond, width: 2.4mm, height: 2.4mm, background: paper, opacity: 0.6}
