# A page from a book of spells: a leather binding, an illuminated initial and a bookmark.
# Fields that the design does not know become a table, and what does not fit goes on to further cards.
reference:
  background: accent
  color: ink
  figures: lining
  layers:
    - {width: fill, height: fill, background: "#140c0880"}
    - {width: fill, height: fill, padding: 2.2mm, layers: [{width: fill, height: fill, radius: 1.6mm, border: 0.25mm, border-color: "#d2ae62"}]}
    - {width: fill, height: fill, padding: 3mm, column: [{use: reference-page}]}

reference-page:
  height: fill
  radius: 1mm
  background: paper
  layers:
    - {width: fill, height: fill, radius: 1mm, background: "radial-gradient(#a9772a00 60%, #a9772a38)"}
    - {width: fill, height: fill, padding: 5.5mm, align: center, valign: bottom, column: [{use: reference-watermark}]}
    - {width: fill, height: fill, padding: 0.7mm, valign: bottom, row: [{use: reference-corner}, {width: fill}, {use: reference-corner, flip: horizontal}]}
    - width: fill
      height: fill
      padding: [0, 2.4mm, 1.2mm]
      gap: 0.7mm
      column:
        - {use: reference-heading}
        - {use: reference-vine}
        - height: fill
          gap: 2mm
          size: 9.5pt
          min-size: 7pt
          line-height: 1.17
          continue: true
          column:
            - {if: $image, image: $image, width: fill, height: 25mm, fit: cover, focus: [50%, 25%], radius: 0.8mm, border: 0.35mm, border-color: "#b88f3e"}
            - column:
                - each: $card.fields
                  as: detail
                  unless: {detail.key: [type, level, text]}
                  use: reference-detail
            - {text: $text}
        - {height: 3mm, align: center, valign: middle, layers: [{width: 9mm, height: 1.6mm, background: "#b88f3e", shape: "M50 0 59 50 50 100 41 50ZM22 22 27 50 22 78 17 50ZM78 22 83 50 78 78 73 50Z"}]}

# Keeps a short text company, and is too faint to trouble a long one.
reference-watermark:
  width: 34mm
  height: 34mm
  color: "#b88f3e"
  decorative: true
  align: center
  valign: middle
  layers:
    # Fills, which low ink leaves out; it would keep lines.
    - {width: fill, height: fill, background: "#b88f3e30", shape: "M50 0A50 50 0 0 1 50 100A50 50 0 0 1 50 0ZM50 1.4A48.6 48.6 0 0 0 50 98.6A48.6 48.6 0 0 0 50 1.4Z"}
    - {each: [0, 30, 60, 90, 120, 150], rotate: $item, width: 1.2mm, height: 31.6mm, background: "#b88f3e30", shape: "M50 0 100 3 50 6 0 3ZM50 100 0 97 50 94 100 97Z"}
    - {width: 26.6mm, height: 26.6mm, shape: ellipse, background: "#b88f3e14"}
    - {if: $icon, icon: $icon, width: 19mm, height: 19mm, opacity: 0.18}
    - {unless: $icon, each: [0, 45], rotate: $item, width: 23mm, height: 23mm, background: "#b88f3e20", shape: "M50 0Q55 45 100 50Q55 55 50 100Q45 55 0 50Q45 45 50 0Z"}

reference-heading:
  height: 15mm
  gap: 1.8mm
  row:
    - {if: $icon, padding: [2.2mm, 0, 0], column: [{use: reference-initial}]}
    - width: fill
      padding: [2mm, 0, 0]
      valign: middle
      column:
        - {text: $name, font: display, bold: true, size: 13.5pt, min-size: 5pt, line-height: 1}
        - {text: $type, italic: true, size: 8.5pt, min-size: 5pt, line-height: 1.15}
    # A level in words, such as Cantrip, gets a wider bookmark.
    - {if: {level: 0..99}, use: reference-level, width: 8.4mm, size: 15pt}
    - {if: $level, unless: {level: 0..99}, use: reference-level, width: 13.5mm, size: 8pt}

reference-level:
  height: 13mm
  layers:
    - {use: reference-bookmark, background: accent}
    - {use: reference-bookmark, background: "linear-gradient(180deg, #140c08a0, #140c0860)"}
    - {width: fill, height: fill, shape: "M10 0V91L50 77 90 91V0", border: 0.2mm, border-color: "#e6c983"}
    - {text: $level, width: fill, height: 10mm, padding: [1mm, 1.3mm, 0], align: center, valign: middle, font: display, bold: true, min-size: 4pt, line-height: 1, color: white}

reference-bookmark: {width: fill, height: fill, shape: "M0 0H100V100L50 83 0 100Z"}

reference-initial:
  width: 11.4mm
  height: 11.4mm
  align: center
  valign: middle
  layers:
    - {width: fill, height: fill, background: "linear-gradient(150deg, #f3dfa2, #b88f3e)", shape: "M0 0Q25 7 50 0Q75 7 100 0Q93 25 100 50Q93 75 100 100Q75 93 50 100Q25 93 0 100Q7 75 0 50Q7 25 0 0Z"}
    - {width: 9.4mm, height: 9.4mm, background: accent}
    - {width: 9.4mm, height: 9.4mm, background: "linear-gradient(180deg, #140c0858, #140c0890)"}
    - {icon: $icon, width: 7.8mm, height: 7.8mm, color: "#fbefcb"}

reference-detail:
  column:
    - padding: [0.35mm, 0]
      gap: 1.5mm
      valign: middle
      row:
        - {width: 1.2mm, height: 1.2mm, shape: diamond, background: accent}
        - {text: $detail.name, bold: true, uppercase: true, size: 6.5pt, min-size: 5pt, letter-spacing: 4%}
        - {text: $detail.value, width: fill, align: end, size: 8.5pt, min-size: 6.5pt}
    - {height: 0.15mm, background: "#c9a75f"}

reference-vine:
  height: 3.2mm
  mirror: false
  valign: middle
  row:
    - {use: reference-sprig}
    - {width: 3.2mm, height: 3.2mm, shape: diamond, background: accent, border: 0.3mm, border-color: "#b88f3e"}
    - {use: reference-sprig, flip: horizontal}

reference-sprig:
  width: fill
  height: 3.2mm
  layers:
    - {width: fill, height: fill, shape: "M0 50H22Q32 30 42 50T62 50T82 50T100 50", border: 0.22mm, border-color: "#b88f3e"}
    - {width: fill, height: fill, background: "#b88f3e", shape: "M42 50Q38 100 29 88Q33 52 42 50ZM62 50Q58 0 48 10Q52 48 62 50ZM82 50Q78 104 67 92Q72 52 82 50ZM98 52Q95-6 85 4Q88 48 98 52Z"}

reference-corner:
  width: 7mm
  height: 7mm
  background: "#b88f3e"
  shape: "M0 100V0Q3 60 9 91Q40 97 100 100ZM12 88Q10 62 38 62Q38 90 12 88Z"

reference-back:
  background: accent
  mirror: false
  layers:
    - {width: fill, height: fill, background: "#140c0880"}
    - width: fill
      height: fill
      padding: 3mm
      layers:
        - width: fill
          height: fill
          tile: {width: 6mm, height: 6mm, layers: [{width: fill, height: fill, shape: "M50 0Q56 44 100 50Q56 56 50 100Q44 56 0 50Q44 44 50 0Z", background: black, opacity: 0.16}]}
        - {width: fill, height: fill, radius: 1mm, border: 0.6mm, border-color: "#d2ae62"}
        - {width: fill, height: fill, padding: 1.5mm, layers: [{width: fill, height: fill, border: 0.2mm, border-color: "#d2ae62"}]}
        - {use: reference-clasps}
        - {use: reference-clasps, flip: vertical}
        - width: fill
          height: fill
          padding: [0, 5mm]
          gap: 2mm
          align: center
          valign: middle
          column:
            - {use: reference-circle}
            - {text: $deck.title, width: fill, height: 13mm, valign: middle, font: display, bold: true, size: 17pt, min-size: 5pt, line-height: 1, color: "#fbefcb"}
            - {use: reference-vine, width: 36mm}

reference-clasps:
  width: fill
  height: fill
  row:
    - {use: reference-clasp}
    - {width: fill}
    - {use: reference-clasp, flip: horizontal}

reference-clasp:
  width: 12mm
  height: 12mm
  layers:
    - {width: fill, height: fill, background: "linear-gradient(135deg, #f3dfa2, #b88f3e 70%)", shape: "M0 0H100Q84 22 62 18Q66 36 50 38L58 58 38 50Q36 66 18 62Q22 84 0 100Z"}
    - {at: [1.8mm, 1.8mm], width: 2.6mm, height: 2.6mm, shape: ellipse, background: accent, border: 0.25mm, border-color: "#6d4f1a"}

reference-circle:
  width: 42mm
  height: 42mm
  color: "#e6c983"
  align: center
  valign: middle
  layers:
    - {width: fill, height: fill, shape: ellipse, background: "#140c0890", border: 0.6mm}
    - {width: 39.6mm, height: 39.6mm, shape: ellipse, border: 0.15mm}
    - {each: [0, 30, 60, 90, 120, 150], rotate: $item, width: 2.2mm, height: 38mm, border: 0.2mm, shape: "M50 0V7M0 1 50 4 100 1M50 100V93M0 99 50 96 100 99"}
    - {each: [15, 45, 75, 105, 135, 165], rotate: $item, width: 1.2mm, height: 37mm, background: "#e6c983", shape: "M50 0 100 2.2 50 4.4 0 2.2ZM50 100 0 97.8 50 95.6 100 97.8Z"}
    - {width: 31.4mm, height: 31.4mm, shape: ellipse, border: 0.35mm}
    - {each: [0, 30, 60], rotate: $item, width: 21.8mm, height: 21.8mm, border: 0.22mm}
    - {width: 18mm, height: 18mm, shape: ellipse, background: accent, border: 0.45mm}
    - {width: 17.1mm, height: 17.1mm, shape: ellipse, background: "radial-gradient(#140c0810, #140c08a0)"}
    - {rotate: 45, width: 10mm, height: 10mm, background: "#d2ae62", shape: "M50 0Q55 45 100 50Q55 55 50 100Q45 55 0 50Q45 45 50 0Z"}
    - {width: 15mm, height: 15mm, background: "#fbefcb", shape: "M50 0Q55 45 100 50Q55 55 50 100Q45 55 0 50Q45 45 50 0Z"}
