# A hidden role, drawn like a fortune-teller's card: a sun, a scroll and an unblinking eye.
# Every front and back has the same paper edge, so that no role shows from the side.
role:
  background: paper
  color: ink
  figures: lining
  padding: 3mm
  layers:
    - {if: $color, use: role-face, with: {hue: $color}}
    - {unless: $color, use: role-face, with: {hue: accent}}

role-face:
  width: fill
  height: fill
  layers:
    - {width: fill, height: fill, radius: 2mm, border: 0.5mm}
    - width: fill
      height: fill
      padding: 1.2mm
      column:
        # The art takes the room that the words leave.
        - height: fill
          layers:
            - {unless: {image: "", icon: ""}, height: 42mm}
            - {height: 36mm}
            - {width: fill, height: fill, padding: [0, 0, 4.6mm], column: [{use: role-art}]}
            - unless: $image
              width: fill
              height: fill
              padding: [0.5mm, 0, 3.4mm]
              align: center
              valign: middle
              layers:
                - {if: $icon, use: role-medallion, width: 38mm, height: 38mm}
                - {unless: $icon, use: role-medallion, width: 32mm, height: 32mm}
            - {unless: {name: ""}, width: fill, height: fill, valign: bottom, column: [{use: role-scroll, with: {words: $name}}]}
        - layers:
            - {unless: {text: "", goal: "", flavour: ""}, height: 31mm}
            - {height: 6mm}
            - {use: role-words}

role-art:
  height: fill
  radius: [1mm, 1mm, 0, 0]
  background: $hue
  layers:
    - {width: fill, height: fill, radius: [1mm, 1mm, 0, 0], background: "radial-gradient(#120c2010 30%, #120c20b0)"}
    - {unless: $image, use: role-rays}
    - {unless: $image, use: role-stars}
    - {if: [$image, $focus], use: role-picture, focus: $focus}
    - {if: $image, unless: $focus, use: role-picture}
    - {if: $image, width: fill, height: fill, radius: [1mm, 1mm, 0, 0], border: 1mm, border-color: $hue}
    - {width: fill, height: fill, radius: [1mm, 1mm, 0, 0], border: 0.25mm}

# Faces are mostly high up.
role-picture: {image: $image, width: fill, height: fill, radius: [1mm, 1mm, 0, 0], fit: cover, focus: [50%, 20%]}

role-medallion:
  align: center
  valign: middle
  layers:
    - {use: role-sun}
    - {width: 72%, height: 72%, shape: ellipse, background: paper, border: 0.3mm}
    - {width: 66%, height: 66%, shape: ellipse, border: 0.25mm, border-color: $hue}
    - {if: $icon, icon: $icon, width: 48%, height: 48%}
    - {unless: $icon, use: role-eye, width: 19mm, height: 11mm}

role-words:
  width: fill
  height: fill
  padding: [0.6mm, 0, 0]
  gap: 0.8mm
  min-size: 5.5pt
  line-height: 1.15
  column:
    - unless: {team: ""}
      padding: [0, 2mm]
      gap: 1.5mm
      align: center
      valign: middle
      row:
        - {use: role-dart}
        - {text: $team, align: center, bold: true, uppercase: true, size: 7.5pt, min-size: 5pt, max-lines: 2, letter-spacing: 10%}
        - {use: role-dart, flip: horizontal}
    - height: fill
      padding: [0, 1.8mm, 0.6mm]
      gap: 1mm
      align: center
      valign: middle
      column:
        - {text: $text, size: 9.5pt}
        - {text: $flavour, italic: true, size: 8pt, opacity: 0.8}
    - unless: {goal: ""}
      radius: [0, 0, 1mm, 1mm]
      background: ink
      color: paper
      padding: [1.1mm, 2mm, 1.1mm, 1.4mm]
      gap: 1.6mm
      valign: middle
      row:
        - {icon: laurels-trophy, width: 5.6mm, height: 5.6mm}
        - {text: $goal, width: fill, bold: true, size: 8.5pt, line-height: 1.1}

role-dart: {width: 7mm, height: 2mm, background: $hue, border: 0.12mm, shape: "M0 50 72 36 87 0 100 50 87 100 72 64Z"}

role-scroll:
  width: fill
  height: 12mm
  layers:
    - {width: fill, height: fill, background: "#e2b857", border: 0.3mm, shape: "M0 30H16V100H0L4 65ZM100 30H84V100H100L96 65Z"}
    - {width: fill, height: fill, background: ink, shape: "M8 82 16 100V76ZM92 82 84 100V76Z"}
    - {width: fill, height: fill, background: paper, border: 0.3mm, shape: "M8 6Q50-6 92 6V84Q50 74 8 84Z"}
    - {text: $words, at: [12%, 4%], width: 76%, height: 72%, padding: [0.3mm, 0], align: center, valign: middle, font: display, bold: true, size: 17pt, min-size: 5pt, line-height: 1}

role-back:
  background: paper
  color: ink
  padding: 3mm
  mirror: false
  layers:
    - {width: fill, height: fill, radius: 2mm, border: 0.5mm}
    - width: fill
      height: fill
      padding: 1.2mm
      column:
        - height: fill
          radius: 1mm
          background: accent
          layers:
            - {width: fill, height: fill, radius: 1mm, background: "radial-gradient(#120c2020 25%, #120c20d0)"}
            - {use: role-rays}
            - {use: role-stars}
            - {width: fill, height: fill, valign: bottom, column: [{use: role-clouds}]}
            - width: fill
              height: fill
              padding: [0, 1.5mm, 8mm]
              gap: 2mm
              align: center
              valign: middle
              column:
                - {use: role-moons}
                - width: 44mm
                  height: 44mm
                  align: center
                  valign: middle
                  layers:
                    - {use: role-sun}
                    - {width: 72%, height: 72%, shape: ellipse, background: paper, border: 0.3mm}
                    - {width: 66%, height: 66%, shape: ellipse, border: 0.25mm, border-color: accent}
                    - {use: role-eye, width: 25mm, height: 14mm, with: {hue: accent}}
                - {if: $deck.title, use: role-scroll, with: {words: $deck.title}}
            - {width: fill, height: fill, radius: 1mm, border: 0.25mm}

role-moons:
  gap: 2.2mm
  valign: middle
  row:
    - {use: role-crescent, flip: horizontal}
    - {width: 2.4mm, height: 4mm, background: "#f0d48a", shape: "M100 0C-33 8-33 92 100 100Z"}
    - {width: 4.8mm, height: 4.8mm, background: "#f0d48a", shape: ellipse}
    - {width: 2.4mm, height: 4mm, background: "#f0d48a", shape: "M0 0C133 8 133 92 0 100Z"}
    - {use: role-crescent}

role-crescent: {width: 2mm, height: 3.4mm, background: "#f0d48a", shape: "M0 0C133 8 133 92 0 100C70 78 70 22 0 0Z"}

role-eye:
  align: center
  valign: middle
  layers:
    - {width: fill, height: fill, border: 0.35mm, shape: "M50 0V14M33 4 37 17M67 4 63 17M17 15 23 26M83 15 77 26M50 100V86M33 96 37 83M67 96 63 83M17 85 23 74M83 85 77 74"}
    - {width: fill, height: fill, border: 0.55mm, shape: "M0 50Q50-10 100 50Q50 110 0 50Z"}
    - {width: 6.6mm, height: 6.6mm, shape: ellipse, background: $hue, border: 0.4mm}
    - {width: 3mm, height: 3mm, shape: ellipse, background: ink}

role-sun:
  width: fill
  height: fill
  layers:
    - width: fill
      height: fill
      background: "radial-gradient(#f7e2a4 55%, #dca943)"
      shape: >-
        M45 12.3 50 0 55 12.3Z M55 12.3Q54.6 6.2 60.8 6.8T62.7 2.7Q66.8 6.1 64 9.3T64.5 14.9Z M64.5 14.9 75 6.7 73.1
        19.9Z M73.1 19.9Q75.9 14.4 80.9 18T84.6 15.4Q86.5 20.4 82.5 21.8T80.1 26.9Z M80.1 26.9 93.3 25 85.1 35.5Z
        M85.1 35.5Q90.2 32.1 92.8 37.7T97.3 37.3Q96.4 42.6 92.2 41.8T87.7 45Z M87.7 45 100 50 87.7 55Z M87.7 55Q93.8
        54.6 93.2 60.8T97.3 62.7Q93.9 66.8 90.7 64T85.1 64.5Z M85.1 64.5 93.3 75 80.1 73.1Z M80.1 73.1Q85.6 75.9 82
        80.9T84.6 84.6Q79.6 86.5 78.2 82.5T73.1 80.1Z M73.1 80.1 75 93.3 64.5 85.1Z M64.5 85.1Q67.9 90.2 62.3
        92.8T62.7 97.3Q57.4 96.4 58.2 92.2T55 87.7Z M55 87.7 50 100 45 87.7Z M45 87.7Q45.4 93.8 39.2 93.2T37.3
        97.3Q33.2 93.9 36 90.7T35.5 85.1Z M35.5 85.1 25 93.3 26.9 80.1Z M26.9 80.1Q24.1 85.6 19.1 82T15.4 84.6Q13.5
        79.6 17.5 78.2T19.9 73.1Z M19.9 73.1 6.7 75 14.9 64.5Z M14.9 64.5Q9.8 67.9 7.2 62.3T2.7 62.7Q3.6 57.4 7.8
        58.2T12.3 55Z M12.3 55 0 50 12.3 45Z M12.3 45Q6.2 45.4 6.8 39.2T2.7 37.3Q6.1 33.2 9.3 36T14.9 35.5Z M14.9 35.5
        6.7 25 19.9 26.9Z M19.9 26.9Q14.4 24.1 18 19.1T15.4 15.4Q20.4 13.5 21.8 17.5T26.9 19.9Z M26.9 19.9 25 6.7 35.5
        14.9Z M35.5 14.9Q32.1 9.8 37.7 7.2T37.3 2.7Q42.6 3.6 41.8 7.8T45 12.3Z
    - {at: [11%, 11%], width: 78%, height: 78%, shape: ellipse, background: "#e2b857"}

role-rays:
  width: fill
  height: fill
  background: white
  opacity: 0.09
  shape: >-
    M50 50 47 0 53 0Z M50 50 59.2 0 65.6 0Z M50 50 72.5 0 80.2 0Z M50 50 89.2 0 100 0Z M50 50 100 10.8 100 19.8Z M50
    50 100 27.5 100 34.4Z M50 50 100 40.8 100 47Z M50 50 100 53 100 59.2Z M50 50 100 65.6 100 72.5Z M50 50 100 80.2
    100 89.2Z M50 50 100 100 89.2 100Z M50 50 80.2 100 72.5 100Z M50 50 65.6 100 59.2 100Z M50 50 53 100 47 100Z M50
    50 40.8 100 34.4 100Z M50 50 27.5 100 19.8 100Z M50 50 10.8 100 0 100Z M50 50 0 89.2 0 80.2Z M50 50 0 72.5 0 65.6Z
    M50 50 0 59.2 0 53Z M50 50 0 47 0 40.8Z M50 50 0 34.4 0 27.5Z M50 50 0 19.8 0 10.8Z M50 50 0 0 10.8 0Z M50 50 19.8
    0 27.5 0Z M50 50 34.4 0 40.8 0Z

role-stars:
  width: fill
  height: fill
  mirror: false
  layers:
    - {use: role-star, at: [6%, 6%], width: 4.4mm, height: 4.4mm}
    - {use: role-star, at: [86%, 6%], width: 4.4mm, height: 4.4mm}
    - {each: [19%, 77.5%], use: role-star, at: [$item, 4%]}
    - {each: [4%, 92.5%], use: role-star, at: [$item, 27%]}

role-star: {width: 2mm, height: 2mm, background: "#f0d48a", shape: "M50 0Q55 45 100 50Q55 55 50 100Q45 55 0 50Q45 45 50 0Z"}

role-clouds:
  height: 11mm
  background: paper
  border: 0.2mm
  shape: >-
    M0 100V14C4-6 11 2 11 30C16 16 22 30 21 56C26 44 31 58 31 76Q50 90 69 76C69 58 74 44 79 56C78 30 84 16 89 30
    C89 2 96-6 100 14V100Z
