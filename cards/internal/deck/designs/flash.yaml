# Flash cards, as pages of a spiral notebook: the question on the front and the answer on the back.
# Fields: question, answer, hint, category, image and icon. Words are always ink on paper or paper on
# ink, so any accent will do. Percentages in padding are of the card's width.

flash:
  color: ink
  figures: lining
  background: accent
  layers:
    - {use: flash-cloth}
    - {use: flash-pad}
    - height: fill
      padding: [13.8mm, 8.5mm, 8.3mm]
      gap: 2mm
      align: center
      column:
        - {use: flash-category}
        - {if: $image, use: flash-photo}
        - {unless: $image, use: flash-medal}
        - {unless: $image, use: flash-question, height: fill}
        - {if: $image, unless: {question: ""}, use: flash-question, height: 25%}
        - {if: {hint: "", image: ""}, use: flash-rule}
        - {unless: {hint: ""}, use: flash-hint}
    - {use: flash-spiral}

# Dark, so that a card lying answer up is seen at once.
flash-back:
  color: ink
  figures: lining
  background: ink
  layers:
    - {use: flash-cloth}
    - {use: flash-pad}
    - height: fill
      padding: [13.8mm, 8.5mm, 8.3mm]
      gap: 2mm
      align: center
      column:
        - {text: $question, width: fill, height: 17%, valign: middle, size: 9.5pt, min-size: 4.5pt}
        - {use: flash-rule}
        - {text: $answer, width: fill, height: fill, valign: middle, font: display, bold: true, size: 26pt, min-size: 6pt}
        - {use: flash-laurel}
    - {use: flash-spiral}

flash-question: {text: $question, width: fill, valign: middle, font: display, bold: true, size: 19pt, min-size: 5.5pt}

flash-cloth:
  tile:
    width: 4mm
    height: 4mm
    layers:
      - {opacity: 0.3, background: paper, shape: "M25 12L38 25L25 38L12 25ZM75 62L88 75L75 88L62 75Z"}

# The pages beneath the top one.
flash-pad:
  height: fill
  padding: [6.5mm, 4mm, 4mm]
  layers:
    - {background: paper, radius: 2.5mm, rotate: 1.3, opacity: 0.55}
    - {background: paper, radius: 2.5mm, border: 0.2mm, border-color: ink}
    - height: fill
      padding: [5mm, 1.8mm, 1.8mm]
      layers:
        - opacity: 0.13
          tile: {width: 4mm, height: 4mm, background: accent, shape: "M0 48H48V0H52V48H100V52H52V100H48V52H0Z"}
        - {border: 0.25mm, border-color: accent, radius: 1.2mm}

flash-spiral:
  padding: [3.8mm, 8mm, 0]
  row:
    - repeat: 9
      width: fill
      align: center
      column:
        - width: 2.2mm
          height: 6.3mm
          layers:
            - {at: [0, 4.1mm], width: 2.2mm, height: 2.2mm, shape: ellipse, background: ink}
            - {at: [0.45mm, 0], width: 1.3mm, height: 5.5mm, radius: 50%, background: "linear-gradient(90deg, #b98a2e, #fbe9ad 45%, #b98a2e)", border: 0.15mm, border-color: "#4a3510"}

flash-category:
  unless: {category: ""}
  text: $category
  shape: ribbon
  background: ink
  color: paper
  padding: [1mm, 5mm]
  bold: true
  uppercase: true
  letter-spacing: 8%
  size: 7.5pt
  min-size: 5pt
  max-lines: 2

# The icon, or else a question mark, on a prize rosette.
flash-medal:
  width: 24mm
  height: 25mm
  layers:
    - {background: ink, shape: "M30 60L48 72L34 100L28 88L14 90ZM70 60L52 72L66 100L72 88L86 90Z"}
    - at: [1.5mm, 0]
      width: 21mm
      height: 21mm
      layers:
        - {background: accent, border: 0.2mm, border-color: ink, shape: "M57 5.6Q67 -2.3 70.4 9.9Q82.3 5.5 81.8 18.2Q94.5 17.7 90.1 29.6Q102.3 33 94.4 43Q105 50 94.4 57Q102.3 67 90.1 70.4Q94.5 82.3 81.8 81.8Q82.3 94.5 70.4 90.1Q67 102.3 57 94.4Q50 105 43 94.4Q33 102.3 29.6 90.1Q17.7 94.5 18.2 81.8Q5.5 82.3 9.9 70.4Q-2.3 67 5.6 57Q-5 50 5.6 43Q-2.3 33 9.9 29.6Q5.5 17.7 18.2 18.2Q17.7 5.5 29.6 9.9Q33 -2.3 43 5.6Q50 -5 57 5.6Z"}
        - {background: paper, shape: "M48.7 8.5C48.7 6.8 51.3 6.8 51.3 8.5C51.3 10.2 48.7 10.2 48.7 8.5ZM61.6 10.1C62.1 8.5 64.6 9.3 64.1 10.9C63.5 12.6 61.1 11.8 61.6 10.1ZM73.3 15.7C74.4 14.3 76.5 15.8 75.4 17.2C74.4 18.6 72.3 17.1 73.3 15.7ZM82.8 24.6C84.2 23.5 85.7 25.6 84.3 26.7C82.9 27.7 81.4 25.6 82.8 24.6ZM89.1 35.9C90.7 35.4 91.5 37.9 89.9 38.4C88.2 38.9 87.4 36.5 89.1 35.9ZM91.5 48.7C93.2 48.7 93.2 51.3 91.5 51.3C89.8 51.3 89.8 48.7 91.5 48.7ZM89.9 61.6C91.5 62.1 90.7 64.6 89.1 64.1C87.4 63.5 88.2 61.1 89.9 61.6ZM84.3 73.3C85.7 74.4 84.2 76.5 82.8 75.4C81.4 74.4 82.9 72.3 84.3 73.3ZM75.4 82.8C76.5 84.2 74.4 85.7 73.3 84.3C72.3 82.9 74.4 81.4 75.4 82.8ZM64.1 89.1C64.6 90.7 62.1 91.5 61.6 89.9C61.1 88.2 63.5 87.4 64.1 89.1ZM51.3 91.5C51.3 93.2 48.7 93.2 48.7 91.5C48.7 89.8 51.3 89.8 51.3 91.5ZM38.4 89.9C37.9 91.5 35.4 90.7 35.9 89.1C36.5 87.4 38.9 88.2 38.4 89.9ZM26.7 84.3C25.6 85.7 23.5 84.2 24.6 82.8C25.6 81.4 27.7 82.9 26.7 84.3ZM17.2 75.4C15.8 76.5 14.3 74.4 15.7 73.3C17.1 72.3 18.6 74.4 17.2 75.4ZM10.9 64.1C9.3 64.6 8.5 62.1 10.1 61.6C11.8 61.1 12.6 63.5 10.9 64.1ZM8.5 51.3C6.8 51.3 6.8 48.7 8.5 48.7C10.2 48.7 10.2 51.3 8.5 51.3ZM10.1 38.4C8.5 37.9 9.3 35.4 10.9 35.9C12.6 36.5 11.8 38.9 10.1 38.4ZM15.7 26.7C14.3 25.6 15.8 23.5 17.2 24.6C18.6 25.6 17.1 27.7 15.7 26.7ZM24.6 17.2C23.5 15.8 25.6 14.3 26.7 15.7C27.7 17.1 25.6 18.6 24.6 17.2ZM35.9 10.9C35.4 9.3 37.9 8.5 38.4 10.1C38.9 11.8 36.5 12.6 35.9 10.9Z"}
        - {at: [13%, 13%], width: 74%, height: 74%, shape: ellipse, background: paper, border: 0.3mm, border-color: ink}
        - {if: $icon, at: [25%, 25%], width: 50%, height: 50%, icon: $icon}
        - {unless: $icon, at: [20%, 18%], width: 60%, height: 60%, text: "?", font: display, bold: true, size: 30pt, min-size: 12pt, line-height: 1, align: center, valign: middle, decorative: true}

# The whole picture is kept, since the question may be about any part of it.
flash-photo:
  width: fill
  height: fill
  layers:
    - {background: white, border: 0.25mm, border-color: ink}
    - {height: fill, padding: 1.4mm, layers: [{image: $image, width: fill, height: fill}]}
    - {use: flash-mounts}
    - {use: flash-mounts, rotate: 180}
    - if: $icon
      width: fill
      height: fill
      padding: 1mm
      align: end
      valign: bottom
      column: [{icon: $icon, width: 8.5mm, height: 8.5mm, padding: 1.5mm, shape: ellipse, background: ink, color: paper}]

flash-mounts:
  width: fill
  height: fill
  column:
    - width: fill
      row:
        - {width: 4.5mm, height: 4.5mm, background: accent, shape: "M0 0H100L0 100Z"}
        - {width: fill}
        - {width: 4.5mm, height: 4.5mm, background: accent, shape: "M0 0H100V100Z"}

flash-hint:
  width: fill
  layers:
    - width: fill
      background: paper
      border: 0.25mm
      border-color: accent
      radius: 1.5mm
      padding: [1.2mm, 1.8mm]
      gap: 1.2mm
      valign: middle
      row:
        - {icon: light-bulb, width: 4.5mm}
        - {text: $hint, width: fill, align: start, size: 8.5pt, min-size: 5pt, max-lines: 3, line-height: 1.2}

flash-rule:
  width: 70%
  gap: 1mm
  valign: middle
  row:
    - {width: fill, height: 0.25mm, background: accent}
    - {width: 1.4mm, height: 1.4mm, shape: diamond, background: accent}
    - {width: 2.6mm, height: 2.6mm, shape: diamond, background: accent}
    - {width: 1.4mm, height: 1.4mm, shape: diamond, background: accent}
    - {width: fill, height: 0.25mm, background: accent}

flash-laurel:
  width: 38mm
  height: 11mm
  mirror: false
  layers:
    - {background: accent, border: 0.1mm, border-color: ink, shape: "M41 70.7Q34.5 71.5 33.1 49.5Q39.6 48.7 41 70.7ZM41 70.7Q39.4 92.5 32.9 91Q34.5 69.1 41 70.7ZM34.7 69.7Q28.4 68.2 27.8 46.5Q34 48 34.7 69.7ZM34.7 69.7Q32.5 90.1 26.3 86.3Q28.5 65.9 34.7 69.7ZM28.4 66.6Q22.4 62.9 22.4 42Q28.4 45.6 28.4 66.6ZM28.4 66.6Q25.7 85.4 19.9 79.6Q22.6 60.8 28.4 66.6ZM22.1 61.4Q16.5 55.8 17.1 35.8Q22.7 41.3 22.1 61.4ZM22.1 61.4Q19 78.5 13.6 70.9Q16.7 53.8 22.1 61.4ZM15.8 54.1Q10.6 46.9 11.8 28Q17 35.2 15.8 54.1ZM15.8 54.1Q12.3 69.4 7.4 60.3Q10.8 45 15.8 54.1ZM9.5 44.8Q4.7 36.1 6.4 18.5Q11.2 27.2 9.5 44.8ZM9.5 44.8Q5.8 58.2 1.3 47.8Q5 34.4 9.5 44.8ZM7 39.7Q1.8 40.3 0.7 22.7Q5.9 22 7 39.7ZM45 70.7Q19.8 76.5 6 37.2Q20.2 71.8 45 70.7Z"}
    - {flip: horizontal, background: accent, border: 0.1mm, border-color: ink, shape: "M41 70.7Q34.5 71.5 33.1 49.5Q39.6 48.7 41 70.7ZM41 70.7Q39.4 92.5 32.9 91Q34.5 69.1 41 70.7ZM34.7 69.7Q28.4 68.2 27.8 46.5Q34 48 34.7 69.7ZM34.7 69.7Q32.5 90.1 26.3 86.3Q28.5 65.9 34.7 69.7ZM28.4 66.6Q22.4 62.9 22.4 42Q28.4 45.6 28.4 66.6ZM28.4 66.6Q25.7 85.4 19.9 79.6Q22.6 60.8 28.4 66.6ZM22.1 61.4Q16.5 55.8 17.1 35.8Q22.7 41.3 22.1 61.4ZM22.1 61.4Q19 78.5 13.6 70.9Q16.7 53.8 22.1 61.4ZM15.8 54.1Q10.6 46.9 11.8 28Q17 35.2 15.8 54.1ZM15.8 54.1Q12.3 69.4 7.4 60.3Q10.8 45 15.8 54.1ZM9.5 44.8Q4.7 36.1 6.4 18.5Q11.2 27.2 9.5 44.8ZM9.5 44.8Q5.8 58.2 1.3 47.8Q5 34.4 9.5 44.8ZM7 39.7Q1.8 40.3 0.7 22.7Q5.9 22 7 39.7ZM45 70.7Q19.8 76.5 6 37.2Q20.2 71.8 45 70.7Z"}
    - {at: [14.5mm, 1.5mm], width: 9mm, height: 9mm, shape: ellipse, background: ink, border: 0.4mm, border-color: "#d9ad52"}
    - {at: [16.5mm, 4mm], width: 5mm, height: 4.2mm, background: paper, shape: "M0 56 14 42 36 66 86 0 100 14 37 100Z"}
