# A party game of prompts and answers. Fields: text, kind (prompt or answer), pick, image and icon.
# Words are always paper on ink or ink on paper, so any accent will do. Percentages in padding are of
# the card's width, so a box with padding and nothing in it keeps its proportions on a card of any size.

party:
  background: paper
  layers:
    - {if: {kind: prompt}, use: party-prompt}
    - {if: {kind: [answer, ""]}, use: party-answer}
    # No template has this name, so a card of another kind stops the build with these words.
    - {unless: {kind: [prompt, answer, ""]}, use: "kind ‘$kind’: write prompt or answer"}

party-prompt:
  height: fill
  background: ink
  color: paper
  column:
    - {use: party-bunting}
    - height: fill
      padding: [2%, 9.5%, 3%]
      gap: 4%
      column:
        - {if: $image, use: party-photo, rotate: -2}
        - {unless: $image, use: party-quote}
        - {use: party-words, align: start}
        - valign: bottom
          row:
            - {if: $icon, unless: $image, use: party-sticker, with: {fill: "#ffc93c", mark: "#1d1a2b", across: 28%, half: 11.3%}}
            - {if: [$icon, $image], icon: $icon, width: 7mm}
            - {unless: $icon, use: party-squiggle}
            - {width: fill}
            - {unless: {pick: ""}, use: party-pick}
    - height: 10%
      layers:
        - {use: party-confetti}
        - {at: [-6.25%, -2%], width: 112.5%, height: 36%, background: ink, shape: "M0 0L0 25Q5.6 170 11.1 25Q16.7 170 22.2 25Q27.8 170 33.3 25Q38.9 170 44.4 25Q50 170 55.6 25Q61.1 170 66.7 25Q72.2 170 77.8 25Q83.3 170 88.9 25Q94.4 170 100 25L100 0Z"}

party-answer:
  height: fill
  layers: [{use: party-confetti}, {use: party-bubble}]

party-bubble:
  height: fill
  padding: [8%, 7.5%, 6%]
  color: ink
  column:
    - height: fill
      layers:
        - {at: [2.2%, 1.5%], width: 100%, height: 100%, radius: 6mm, background: ink}
        - height: fill
          radius: 6mm
          background: paper
          border: 1%
          border-color: ink
          padding: [6%, 6%, 5%]
          gap: 3.5%
          align: center
          column:
            - {if: $image, use: party-photo, rotate: 2}
            - {if: $icon, unless: $image, use: party-sticker, with: {fill: ink, mark: paper, across: 56%, half: 20.4%}}
            - {unless: $icon, if: {image: ""}, use: party-sparks}
            - {use: party-words, width: fill}
            - gap: 4%
              valign: middle
              if: [$icon, $image]
              row: [{icon: $icon, width: 7mm}, {unless: {pick: ""}, use: party-pick}]
            - {if: $pick, unless: [$icon, $image], use: party-pick}
            - {unless: $image, use: party-squiggle}
    # The tail of the speech bubble reaches up over its outline.
    - height: 9%
      layers:
        - {at: [16%, -20%], width: 26%, height: 120%, background: ink, shape: "M16 10H96Q72 86 0 100Q22 60 16 10Z"}
        - {at: [16%, -20%], width: 26%, height: 120%, background: paper, shape: "M19 0H82Q64 70 11 89Q26 52 19 0Z"}

party-words: {text: $text, height: fill, valign: middle, font: display, bold: true, size: 18pt, min-size: 5.5pt}

party-photo:
  width: fill
  height: fill
  background: white
  border: 0.5%
  border-color: ink
  padding: 2%
  layers:
    - {image: $image, width: fill, height: fill, fit: cover, focus: [50%, 30%]}

# How many answers to play, beside a pair of cards, so that it needs no words.
party-pick:
  width: fit
  height: 9.5mm
  background: paper
  color: ink
  border: 0.6%
  border-color: ink
  radius: 50%
  padding: [0, 4.5%]
  gap: 2%
  valign: middle
  row:
    - width: 6.4mm
      height: 6mm
      layers:
        - {at: [0.3mm, 0.6mm], width: 3.5mm, height: 4.8mm, radius: 0.6mm, rotate: -14, background: ink}
        - {at: [2.5mm, 0.7mm], width: 3.5mm, height: 4.8mm, radius: 0.6mm, rotate: 12, background: accent, border: 0.3mm, border-color: ink}
    - {text: $pick, font: display, bold: true, figures: lining, size: 15pt, min-size: 6pt, max-lines: 1}

party-sticker:
  width: $across
  row:
    - {padding: [$half, 0]}
    - width: fill
      layers:
        - {background: $fill, shape: "M59.8 7.1Q74.3 -0.5 77.4 15.6Q93.8 15.1 89.6 30.9Q104.6 37.5 94 50Q104.6 62.5 89.6 69.1Q93.8 84.9 77.4 84.4Q74.3 100.5 59.8 92.9Q50 106 40.2 92.9Q25.7 100.5 22.6 84.4Q6.2 84.9 10.4 69.1Q-4.6 62.5 6 50Q-4.6 37.5 10.4 30.9Q6.2 15.1 22.6 15.6Q25.7 -0.5 40.2 7.1Q50 -6 59.8 7.1Z"}
        - {at: [20%, 20%], width: 60%, height: 60%, icon: $icon, color: $mark}

party-quote: {width: fit, padding: [4.5%, 6%], background: "#ffc93c", shape: "M40 0C14 8 0 36 0 66C0 88 10 100 23 100C36 100 45 88 45 72C45 54 34 44 21 46Q26 22 44 12ZM95 0C69 8 55 36 55 66C55 88 65 100 78 100C91 100 100 88 100 72C100 54 89 44 76 46Q81 22 99 12Z"}

party-sparks:
  width: fit
  padding: [5.5%, 12%]
  background: accent
  shape: "M50 2.2L54.2 40.8L72 50L54.2 59.2L50 97.8L45.8 59.2L28 50L45.8 40.8ZM14 39.1L16.5 59.7L26 65.2L16.5 70.8L14 91.3L11.5 70.8L2 65.2L11.5 59.7ZM86 39.1L88.5 59.7L98 65.2L88.5 70.8L86 91.3L83.5 70.8L74 65.2L83.5 59.7Z"

party-squiggle: {width: fit, height: fit, padding: [1.8%, 11%], background: accent, shape: "M0 55 12.5 0 25 55 37.5 0 50 55 62.5 0 75 55 87.5 0 100 55V100L87.5 45 75 100 62.5 45 50 100 37.5 45 25 100 12.5 45 0 100Z"}

party-bunting:
  padding: [2.5%, 0, 0]
  row:
    - {padding: [11.5%, 0]}
    - width: fill
      layers:
        - {background: accent, border: 0.3%, border-color: paper, shape: "M1.9 12.2L13.1 23.8L4.7 68.8ZM44.2 40L55.8 40L50 92.2ZM86.9 23.8L98.1 12.2L95.3 68.8Z"}
        - {background: "#ffc93c", shape: "M15.9 26.3L27.4 34.2L19.8 81.8ZM72.6 34.2L84.1 26.3L80.2 81.8Z"}
        - {background: paper, shape: "M30.1 35.6L41.6 39.6L34.9 89.6ZM58.4 39.6L69.9 35.6L65.1 89.6Z"}
        - {background: paper, shape: "M0.5 8.7Q50 68.7 99.5 8.7L99.5 11.7Q50 71.7 0.5 11.7Z"}

party-confetti:
  background: accent
  tile:
    width: 17mm
    height: 17mm
    layers:
      - {background: paper, shape: "M9.2 8.9Q17.4 4.8 18.7 12.8Q19.7 19.5 26.7 15.9L27.6 18.4Q18.3 23.6 16.1 14.5Q15.3 8.5 10.1 11.4ZM59 10C59 8.3 60.4 7 62 7C63.6 7 65 8.3 65 10C65 11.7 63.6 13 62 13C60.4 13 59 11.7 59 10ZM82.5 47.1L88.5 54.3L85.5 56.9L79.5 49.7ZM40 48.8L41.5 54.5L47.2 56L41.5 57.5L40 63.2L38.5 57.5L32.8 56L38.5 54.5ZM15.4 78.1L16.6 86L9.4 83.4ZM63.6 88C63.6 86.7 64.7 85.6 66 85.6C67.3 85.6 68.4 86.7 68.4 88C68.4 89.3 67.3 90.4 66 90.4C64.7 90.4 63.6 89.3 63.6 88Z"}
      - {background: "#ffc93c", shape: "M39 28.6L47.1 23.9L49 27.4L40.9 32.1ZM86 15.2L87.4 20.6L92.8 22L87.4 23.4L86 28.8L84.6 23.4L79.2 22L84.6 20.6ZM8.8 48C8.8 46.2 10.2 44.8 12 44.8C13.8 44.8 15.2 46.2 15.2 48C15.2 49.8 13.8 51.2 12 51.2C10.2 51.2 8.8 49.8 8.8 48ZM42.6 84.2Q41.7 75.6 49.2 77Q55.4 78.2 54.5 70.9L57 70.9Q58.6 80.8 49.8 79.8Q44.3 78.6 45.1 84.2ZM66.8 43.7L64.2 50.2L59.9 45ZM86.4 81.7L94.1 83.1L93.6 86.3L85.9 84.9Z"}
      - {background: ink, shape: "M34 4.5C34 3.4 34.9 2.5 36 2.5C37.1 2.5 38 3.4 38 4.5C38 5.6 37.1 6.5 36 6.5C34.9 6.5 34 5.6 34 4.5ZM72 68C72 66.9 72.9 66 74 66C75.1 66 76 66.9 76 68C76 69.1 75.1 70 74 70C72.9 70 72 69.1 72 68ZM26.2 62.9L28.1 68.3L25.8 69.1L23.9 63.7ZM70 30C70 28.9 70.9 28 72 28C73.1 28 74 28.9 74 30C74 31.1 73.1 32 72 32C70.9 32 70 31.1 70 30Z"}

# Prompts are dark and ask; answers are bright and exclaim.
party-back:
  background: paper
  layers:
    - if: {kind: prompt}
      height: fill
      background: ink
      layers:
        - {use: party-rays, with: {fill: "#ffffff40"}} # shows where the accent is as dark as the ink
        - {use: party-rays, with: {fill: accent}}
        - {use: party-shout, with: {sign: "?", fill: ink, mark: paper, rim: "#ffc93c"}}
    - unless: {kind: prompt}
      height: fill
      layers:
        - {use: party-confetti}
        - {use: party-shout, with: {sign: "!", fill: paper, mark: ink, rim: ink}}

party-rays:
  height: fill
  padding: 4mm
  layers:
    - {background: $fill, opacity: 0.55, shape: "M50 41L45 0L50 0L55 0ZM50 41L65.3 0L70.7 0L76.6 0ZM50 41L89.9 0L97.8 0L100 5ZM50 41L100 15.8L100 20.2L100 24.2ZM50 41L100 31.4L100 34.7L100 37.9ZM50 41L100 44.1L100 47.3L100 50.6ZM50 41L100 57.8L100 61.8L100 66.2ZM50 41L100 77L100 83.9L100 92.4ZM50 41L88.2 100L79.8 100L72 100ZM50 41L57.2 100L50 100L42.8 100ZM50 41L28 100L20.2 100L11.8 100ZM50 41L0 92.4L0 83.9L0 77ZM50 41L0 66.2L0 61.8L0 57.8ZM50 41L0 50.6L0 47.3L0 44.1ZM50 41L0 37.9L0 34.7L0 31.4ZM50 41L0 24.2L0 20.2L0 15.8ZM50 41L0 5L2.2 0L10.1 0ZM50 41L23.4 0L29.3 0L34.7 0Z"}
    - {border: 0.9%, border-color: "#ffc93c", radius: 1mm}

party-shout:
  height: fill
  padding: [12%, 11%]
  gap: 7%
  align: center
  valign: middle
  column:
    - width: 88%
      row:
        - {padding: [34%, 0]}
        - width: fill
          layers:
            - {at: [2.5%, 2.5%], width: 100%, height: 100%, background: $rim, shape: "M50 4C77 4 97 20 97 43C97 66 77 82 50 82Q45 82 40 81Q30 93 13 96Q22 87 22 75C10 68 3 57 3 43C3 20 23 4 50 4Z"}
            - {background: $fill, border: 1.3%, border-color: $rim, shape: "M50 4C77 4 97 20 97 43C97 66 77 82 50 82Q45 82 40 81Q30 93 13 96Q22 87 22 75C10 68 3 57 3 43C3 20 23 4 50 4Z"}
            - {at: [15%, 10%], width: 70%, height: 66%, text: $sign, font: display, bold: true, size: 78pt, min-size: 12pt, line-height: 1, align: center, valign: middle, color: $mark, decorative: true}
    - {text: $deck.title, rotate: -4, padding: [2.6%, 6%], radius: 2mm, background: $fill, border: 1%, border-color: $rim, color: $mark, font: display, bold: true, size: 14pt, min-size: 5pt, max-lines: 3}
