# A trading card: scale armour, brass fittings and a mountain sky.
# Words are ink on paper, or pale on a darkened ground, so that any accent will do.
# `unless: {cost: ""}` rather than `if: $cost`, which would drop a 0.
battle:
  background: "#16131a"
  color: ink
  figures: lining
  padding: 2.6mm
  layers:
    - {if: $color, use: battle-face, with: {hue: $color}}
    - {unless: $color, use: battle-face, with: {hue: accent}}

battle-face:
  width: fill
  height: fill
  layers:
    - {use: battle-scales, background: $hue, radius: 2mm}
    - {width: fill, height: fill, radius: 2mm, background: "linear-gradient(180deg, #00000010, #00000080)", border: 0.3mm, border-color: "#c9a35a"}
    - width: fill
      height: fill
      padding: [1.3mm, 1.3mm, 2mm]
      column:
        # The art takes the room that the words leave.
        - height: fill
          layers:
            - {unless: {image: "", icon: ""}, height: 33mm}
            - {height: 24mm}
            - {width: fill, height: fill, padding: [7mm, 1mm, 0], column: [{use: battle-art}]}
            - {unless: {name: "", cost: ""}, use: battle-title}
        - layers:
            - {if: {image: "", icon: ""}, unless: {text: "", flavour: ""}, height: 46mm}
            - {unless: {text: "", flavour: ""}, height: 33mm}
            - {height: 10mm}
            - {use: battle-words}
    - width: fill
      height: fill
      padding: 0.5mm
      valign: bottom
      row:
        - {unless: {attack: ""}, use: battle-attack}
        - {width: fill}
        - {unless: {defence: ""}, use: battle-defence}

battle-title:
  width: fill
  height: 9mm
  radius: [1.2mm, 4.5mm, 4.5mm, 1.2mm]
  background: "linear-gradient(170deg, #f6e3a8, #c9a35a 40%, #8a6428 70%, #dcbc74)"
  padding: 0.55mm
  column:
    - height: fill
      radius: [0.8mm, 4mm, 4mm, 0.8mm]
      background: "linear-gradient(180deg, #3a3340, #16131a 70%)"
      padding: [0, 0.35mm, 0, 2mm]
      gap: 1mm
      valign: middle
      row:
        - {text: $name, width: fill, height: 7.8mm, valign: middle, font: display, bold: true, size: 13pt, min-size: 5pt, line-height: 1.05, color: "#fbf1d6"}
        # A disc for a number, which lengthens for symbols.
        - unless: {cost: ""}
          height: 7.2mm
          radius: 3.6mm
          background: paper
          border: 0.45mm
          border-color: $hue
          align: center
          valign: middle
          layers:
            - {width: 6.3mm, height: 6.3mm}
            - {text: $cost, padding: [0, 1mm], bold: true, size: 12pt, min-size: 6pt, line-height: 1, max-lines: 1}

battle-art:
  height: fill
  background: $hue
  layers:
    - {width: fill, height: fill, background: "linear-gradient(180deg, #0c0814c0, #0c081460 50%, #ffe9b070 92%)"}
    - {unless: $image, use: battle-rays}
    - if: {image: "", icon: ""}
      width: fill
      height: fill
      align: center
      valign: middle
      layers:
        - {width: 15mm, height: 15mm, shape: ellipse, background: "#fbf1d6", opacity: 0.2}
        - {width: 11mm, height: 11mm, shape: ellipse, background: "#fbf1d6"}
    - {unless: $image, width: fill, height: fill, valign: bottom, column: [{use: battle-peaks, height: 52%}]}
    - if: $icon
      unless: $image
      width: fill
      height: fill
      layers:
        - {width: fill, height: fill, background: "radial-gradient(#0c081470, transparent 70%)"}
        - {icon: $icon, width: fill, height: fill, padding: [4.6mm, 8mm, 3mm], align: center, color: "#fbf1d6", outline: "0.35mm #16131a", shadow: "0.4mm 0.5mm #16131a"}
    - {if: [$image, $focus], image: $image, width: fill, height: fill, fit: cover, focus: $focus}
    - {if: $image, unless: $focus, image: $image, width: fill, height: fill, fit: cover, focus: [50%, 25%]} # faces are mostly high up
    - {width: fill, height: fill, border: 0.4mm, border-color: "#c9a35a"}

battle-words:
  width: fill
  height: fill
  column:
    - {unless: {type: ""}, use: battle-band, height: 5.8mm, size: 8.5pt, letter-spacing: 4%, with: {words: $type}}
    - {if: {type: ""}, height: 1.2mm, radius: 0.6mm, background: "linear-gradient(170deg, #f6e3a8, #c9a35a 40%, #8a6428 70%, #dcbc74)"}
    - unless: {text: "", flavour: ""}
      height: fill
      padding: [0, 1mm]
      column:
        - height: fill
          background: paper
          radius: [0, 0, 1.5mm, 1.5mm]
          border: 0.4mm
          border-color: "#c9a35a"
          padding: [1.6mm, 2.4mm]
          gap: 0.9mm
          align: center
          valign: middle
          min-size: 5.5pt
          line-height: 1.15
          column:
            - {text: $text, size: 9pt}
            - {if: [$text, $flavour], width: 30mm, height: 1.1mm, background: $hue, shape: "M0 50 45 35V65ZM100 50 55 65V35ZM50 0 52.5 50 50 100 47.5 50Z"}
            - {text: $flavour, italic: true, size: 8pt}
            - {unless: {attack: "", defence: ""}, height: 7mm}

battle-band:
  shape: "M0 50 3.2 0H96.8L100 50 96.8 100H3.2Z"
  background: "linear-gradient(170deg, #f6e3a8, #c9a35a 40%, #8a6428 70%, #dcbc74)"
  padding: [0.45mm, 0.6mm]
  column:
    - {text: $words, width: fill, height: fill, shape: "M0 50 3 0H97L100 50 97 100H3Z", background: "#16131a", padding: [0.4mm, 3mm], align: center, valign: middle, font: display, bold: true, min-size: 5pt, line-height: 1, color: "#f6e3a8"}

# Attack lies on crossed blades and defence on a shield, so neither needs a word or a colour.
battle-attack:
  width: 11.5mm
  height: 11.5mm
  align: center
  valign: middle
  layers:
    - {each: [45, -45], rotate: $item, width: 4mm, height: 15mm, background: "#e4e6ea", border: 0.2mm, border-color: "#16131a", shape: "M50 0 76 10V80H100V86H62V94L72 97 50 100 28 97 38 94V86H0V80H24V10Z"}
    - {width: 9mm, height: 9mm, shape: ellipse, background: "linear-gradient(160deg, #f6e3a8, #c9a35a 45%, #8a6428)", border: 0.2mm, border-color: "#16131a"}
    - {width: 7.4mm, height: 7.4mm, shape: ellipse, background: "linear-gradient(180deg, #b3302a, #5e1414)"}
    - {use: battle-number, with: {value: $attack}}

battle-defence:
  width: 11.5mm
  height: 11.5mm
  align: center
  valign: middle
  layers:
    - {use: battle-shield, width: 10mm, height: 11.5mm, background: "linear-gradient(160deg, #f6e3a8, #c9a35a 45%, #8a6428)", border: 0.2mm, border-color: "#16131a"}
    - {use: battle-shield, width: 8.3mm, height: 9.6mm, background: "linear-gradient(180deg, #3c6494, #172c4a)"}
    - {use: battle-number, with: {value: $defence}}

battle-number: {text: $value, width: 6.6mm, height: 6.6mm, align: center, valign: middle, font: display, bold: true, size: 14pt, min-size: 4.5pt, line-height: 1, color: white}

battle-shield: {shape: "M50 0C64 8 82 12 100 12V45C100 72 78 90 50 100C22 90 0 72 0 45V12C18 12 36 8 50 0Z"}

battle-back:
  background: "#16131a"
  padding: 2.6mm
  mirror: false
  layers:
    - {use: battle-scales, background: accent, radius: 2mm}
    - {width: fill, height: fill, radius: 2mm, background: "radial-gradient(#0c081400 15%, #0c0814d0)", border: 0.6mm, border-color: "#c9a35a"}
    - width: fill
      height: fill
      padding: 1.5mm
      layers:
        - {width: fill, height: fill, border: 0.2mm, border-color: "#c9a35a"}
        - {use: battle-corners}
        - {use: battle-corners, flip: vertical}
    - width: fill
      height: fill
      padding: [0, 2.6mm]
      gap: 2mm
      align: center
      valign: middle
      column:
        - {use: battle-arms}
        - {if: $deck.title, use: battle-band, width: fill, height: 14mm, size: 17pt, with: {words: $deck.title}}

battle-arms:
  width: 48mm
  height: 48mm
  align: center
  valign: middle
  layers:
    - width: 48mm
      height: 48mm
      background: "radial-gradient(#f6e3a8 30%, #8a6428)"
      shape: >-
        M50 0 60.4 11.4 75 6.7 78.3 21.7 93.3 25 88.6 39.6 100 50 88.6 60.4 93.3 75 78.3 78.3 75 93.3 60.4 88.6 50 100
        39.6 88.6 25 93.3 21.7 78.3 6.7 75 11.4 60.4 0 50 11.4 39.6 6.7 25 21.7 21.7 25 6.7 39.6 11.4Z
    - {width: 37mm, height: 37mm, shape: ellipse, background: "#16131a"}
    - {width: 34.5mm, height: 34.5mm, shape: ellipse, border: 0.2mm, border-color: "#c9a35a"}
    - {each: [40, -40], rotate: $item, use: battle-sword}
    - {use: battle-shield, width: 24mm, height: 29mm, background: "linear-gradient(160deg, #f6e3a8, #c9a35a 45%, #8a6428)", border: 0.3mm, border-color: "#16131a"}
    - {use: battle-shield, width: 21mm, height: 25.6mm, background: accent}
    - {width: 21mm, height: 25.6mm, shape: "M50 0C64 8 82 12 100 12V45C100 72 78 90 50 100Z", background: black, opacity: 0.3}
    - {width: 15mm, height: 17mm, background: "#f6e3a8", border: 0.25mm, border-color: "#16131a", shape: "M50 0 56 36 76 24 64 43 100 48 64 54 76 72 56 61 50 100 44 61 24 72 36 54 0 48 36 43 24 24 44 36Z"}

battle-sword:
  width: 12mm
  height: 58mm
  layers:
    - {width: fill, height: fill, shape: "M50 0 68 8V82H32V8Z", background: "#eef0f3", border: 0.25mm, border-color: "#16131a"}
    - {width: fill, height: fill, shape: "M50 1 66 8V82H50Z", background: "#9aa1ae"}
    - {width: fill, height: fill, shape: "M0 79Q20 82 50 80.5Q80 82 100 79Q96 85 59 85V94L68 97 50 100 32 97 41 94V85Q4 85 0 79Z", background: "#dcbc74", border: 0.25mm, border-color: "#16131a"}

battle-corners:
  width: fill
  height: fill
  row:
    - {use: battle-corner}
    - {width: fill}
    - {use: battle-corner, flip: horizontal}

battle-corner: {width: 9mm, height: 9mm, background: "#c9a35a", shape: "M0 0H100L70 12H34L46 46 12 34V70L0 100Z"}

battle-scales:
  width: fill
  height: fill
  mirror: false
  tile:
    width: 5mm
    height: 5mm
    layers:
      - {width: fill, height: fill, shape: "M0 0Q0 38 50 50Q100 38 100 0Q88 30 50 38Q12 30 0 0ZM50 50Q50 88 0 100V88Q38 80 50 50Q62 80 100 88V100Q50 88 50 50Z", background: black, opacity: 0.3}

battle-rays:
  width: fill
  height: fill
  background: "#ffe9b0"
  opacity: 0.13
  shape: >-
    M50 58 44.9 0 55.1 0Z M50 58 65.5 0 77 0Z M50 58 90.6 0 100 8Z M50 58 100 23 100 34.7Z M50 58 100 44.6 100 53.6Z
    M50 58 100 62.4 100 71.4Z M50 58 100 81.3 100 93Z M50 58 92 100 79.4 100Z M50 58 69.6 100 61.3 100Z M50 58 53.7
    100 46.3 100Z M50 58 38.7 100 30.4 100Z M50 58 20.6 100 8 100Z M50 58 0 93 0 81.3Z M50 58 0 71.4 0 62.4Z M50 58 0
    53.6 0 44.6Z M50 58 0 34.7 0 23Z M50 58 0 8 9.4 0Z M50 58 23 0 34.5 0Z

battle-peaks:
  layers:
    - {width: fill, height: fill, background: $hue, shape: "M0 30 8 4 15 30 20 22 31 58 39 48 50 70 61 52 68 60 80 16 85 28 93 0 100 22V100H0Z"}
    - {width: fill, height: fill, background: "#16131a", opacity: 0.4, shape: "M8 4 15 30 20 22 31 58 39 48 50 70 61 52 68 60 80 16 85 28 93 0 100 22V100H88L95 40 93 0 89 50 84 80 80 16 77 62 66 100H22L21 60 20 22 14 70 7 36Z"}
    - {width: fill, height: fill, background: "#16131a", opacity: 0.85, shape: "M0 66 2 52 4 68 6.5 46 9 72 11 60 13 77 15 69 17 82Q50 100 82 83L84 70 86 78 88.5 56 91 73 93.5 50 96 68 98 56 100 66V100H0Z"}
