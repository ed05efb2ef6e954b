# The templates that every deck has. They may read fields that no card has. The colours ink, paper
# and accent have defaults, and follow the theme where it names them. Spaces are percentages of the
# card's width, so that one design serves a token and a tarot card.

# `unless: {name: ""}` rather than `if: $name`, which would drop a card's "0" or "No".
basic:
  background: paper
  color: ink
  border: 3.5%
  border-color: accent
  padding: safe
  gap: 3%
  valign: middle
  column:
    - {text: $name, font: display, size: 14pt, min-size: 5pt, bold: true, color: accent, align: center}
    - {image: $image, if: $image, unless: {text: ""}, width: fill, height: 40%}
    - {icon: $icon, if: [$icon, {image: ""}], unless: {text: ""}, width: fill, height: 36%, padding: 2%, color: accent}
    - if: {text: ""}
      unless: {icon: "", image: ""}
      height: fill
      layers:
        - {height: 4.5mm} # the least room for the art
        - {image: $image, if: $image, width: fill, height: fill}
        - {icon: $icon, if: $icon, unless: $image, width: 75%, height: fill, align: center, color: accent}
    - unless: {text: ""}
      gap: 2%
      valign: middle
      row:
        - {width: fill, height: 0.25mm, background: accent}
        - {shape: diamond, padding: 1.5%, height: fit, background: accent}
        - {width: fill, height: 0.25mm, background: accent}
    - {text: $text, unless: {text: ""}, height: fill, padding: [0, 1.5%], size: 10pt, min-size: 5pt, align: center, valign: middle, continue: true}

table:
  background: paper
  color: ink
  padding: safe
  gap: 2.5%
  size: 9.5pt
  min-size: 5pt
  column:
    - {text: $card.heading, font: display, size: 13pt, bold: true, color: accent, align: center}
    - {height: 0.4mm, background: accent}
    - {image: $card.image, if: [$card.image, $card.fields], width: fill, height: 32%}
    - {icon: $card.icon, if: [$card.icon, $card.fields], width: fill, height: 22%, color: accent}
    - if: $card.image
      unless: $card.fields
      height: fill
      layers: [{height: 4mm}, {image: $card.image, width: fill, height: fill}]
    - if: $card.icon
      unless: $card.fields
      height: fill
      layers: [{height: 4mm}, {icon: $card.icon, width: 75%, height: fill, align: center, color: accent}]
    - each: $card.fields
      as: field
      continue: true
      column:
        - unless: $field.long
          gap: 3%
          valign: middle
          row:
            - {text: $field.name, size: 7pt, bold: true, color: accent}
            - {text: $field.value, width: fill, align: end}
        - {if: $field.long, text: $field.name, size: 7pt, bold: true, color: accent}
        - {if: $field.long, text: $field.value}

plain:
  background: accent
  color: paper
  padding: safe
  gap: 4%
  align: center
  valign: middle
  column:
    - {shape: diamond, padding: 2%, width: fit, background: paper, opacity: 0.6}
    - {text: $set.name, padding: [0, 4%], font: display, size: 18pt, min-size: 5pt, bold: true}
    - {shape: diamond, padding: 2%, width: fit, background: paper, opacity: 0.6}
