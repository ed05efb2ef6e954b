# Playing cards. Fields: rank, suit and image. Hearts and diamonds are always red; the accent colours
# the back and the courts' robes. Percentages in padding are of the card's width, so a box with padding
# and nothing in it keeps its proportions on a card of any size.

playing:
  background: paper
  mirror: false
  layers:
    - {use: playing-suit, height: fill, with: {red: "#b81f2d", gold: "#dcab45", line: "#26202a"}}
    # No template has these names, so a card that cannot be drawn stops the build with these words.
    - unless: {rank: [A, 1, Ace, 2, Two, 3, Three, 4, Four, 5, Five, 6, Six, 7, Seven, 8, Eight, 9, Nine, 10, T, Ten, J, 11, Jack, Knave, Q, 12, Queen, K, 13, King, Joker]}
      use: "rank ‘$rank’: write A, 2 to 10, J, Q, K or Joker"
    - unless: {rank: Joker}
      layers:
        - unless: {suit: [spades, spade, S, ♠, ♤, ♠️, hearts, heart, H, ♥, ♡, ♥️, diamonds, diamond, D, ♦, ♢, ♦️, clubs, club, C, ♣, ♧, ♣️]}
          use: "suit ‘$suit’: write spades, hearts, diamonds or clubs"
    - if: {rank: Joker}
      unless: {suit: ["", red, black, spades, spade, S, ♠, ♤, ♠️, hearts, heart, H, ♥, ♡, ♥️, diamonds, diamond, D, ♦, ♢, ♦️, clubs, club, C, ♣, ♧, ♣️]}
      use: "suit ‘$suit’: a joker is red or black"

playing-suit:
  layers:
    - unless: {rank: Joker}
      height: fill
      layers:
        - if: {suit: [spades, spade, S, ♠, ♤, ♠️]}
          use: playing-rank
          with: {house: spades, tint: ink, robe: accent, lining: $red, hair: "#d5d3d6", pip: "M50 0C41 18 8 36 8 60C8 81 35 86 46.5 68C46 83 42 93 33 100L50 100L67 100C58 93 54 83 53.5 68C65 86 92 81 92 60C92 36 59 18 50 0Z"}
        - if: {suit: [hearts, heart, H, ♥, ♡, ♥️]}
          use: playing-rank
          with: {house: hearts, tint: $red, robe: $red, lining: accent, hair: "#e9c46f", pip: "M50 25C47 11 38 3 27 3C13 3 4 15 4 30C4 56 38 73 50 100C62 73 96 56 96 30C96 15 87 3 73 3C62 3 53 11 50 25Z"}
        - if: {suit: [diamonds, diamond, D, ♦, ♢, ♦️]}
          use: playing-rank
          with: {house: diamonds, tint: $red, robe: $red, lining: accent, hair: "#c9783c", pip: "M50 0Q34 28 11 50Q34 72 50 100Q66 72 89 50Q66 28 50 0Z"}
        - if: {suit: [clubs, club, C, ♣, ♧, ♣️]}
          use: playing-rank
          with: {house: clubs, tint: ink, robe: accent, lining: $red, hair: "#8d6142", pip: "M50 1C30 1 21 24 38 43C20 31 2 41 2 59C2 82 35 87 46.5 64C46.5 81 42 93 33 100L50 100L67 100C58 93 53.5 81 53.5 64C65 87 98 82 98 59C98 41 80 31 62 43C79 24 70 1 50 1Z"}
    - if: {rank: Joker, suit: [red, hearts, heart, H, ♥, ♡, ♥️, diamonds, diamond, D, ♦, ♢, ♦️]}
      use: playing-wild
      with: {tint: $red, robe: $red, lining: accent}
    - if: {rank: Joker}
      unless: {suit: [red, hearts, heart, H, ♥, ♡, ♥️, diamonds, diamond, D, ♦, ♢, ♦️]}
      use: playing-wild
      with: {tint: ink, robe: "#45404d", lining: accent}

playing-rank:
  height: fill
  layers:
    - {if: {rank: [A, 1, Ace]}, use: playing-card, with: {letter: A}}
    - {if: {rank: [2, Two]}, use: playing-card, with: {letter: 2}}
    - {if: {rank: [3, Three]}, use: playing-card, with: {letter: 3}}
    - {if: {rank: [4, Four]}, use: playing-card, with: {letter: 4}}
    - {if: {rank: [5, Five]}, use: playing-card, with: {letter: 5}}
    - {if: {rank: [6, Six]}, use: playing-card, with: {letter: 6}}
    - {if: {rank: [7, Seven]}, use: playing-card, with: {letter: 7}}
    - {if: {rank: [8, Eight]}, use: playing-card, with: {letter: 8}}
    - {if: {rank: [9, Nine]}, use: playing-card, with: {letter: 9}}
    - {if: {rank: [10, T, Ten]}, use: playing-card, with: {letter: 10}}
    - {if: {rank: [J, 11, Jack, Knave]}, use: playing-card, with: {letter: J}}
    - {if: {rank: [Q, 12, Queen]}, use: playing-card, with: {letter: Q}}
    - {if: {rank: [K, 13, King]}, use: playing-card, with: {letter: K}}

playing-wild:
  height: fill
  layers:
    - {use: playing-card, with: {letter: joker, pip: "M50 3L62.3 38L99.5 38.9L70 61.5L80.6 97.1L50 76L19.4 97.1L30 61.5L0.5 38.9L37.7 38Z"}}

playing-card:
  height: fill
  layers:
    - {if: {letter: A}, use: playing-ace}
    - {if: {letter: J}, use: playing-court, with: {figure: playing-jack}}
    - {if: {letter: Q}, use: playing-court, with: {figure: playing-queen}}
    - {if: {letter: K}, use: playing-court, with: {figure: playing-king}}
    - {if: {letter: joker}, use: playing-court, with: {figure: playing-joker}}
    - {unless: {letter: [A, J, Q, K, joker]}, use: playing-number}
    - {use: playing-index}
    - {use: playing-index, rotate: 180}

playing-index:
  height: fill
  padding: [3.6mm, 3mm]
  layers:
    - width: 12.8%
      align: center
      gap: 0.8%
      column:
        - {unless: {letter: joker}, text: $letter, width: fill, font: display, bold: true, figures: lining, size: 19pt, min-size: 7pt, max-lines: 1, line-height: 1.15, color: $tint}
        - {shape: $pip, padding: 4.2%, width: fit, background: $tint}
        - {if: {letter: joker}, shape: $pip, padding: 3.2%, width: fit, background: $tint}
        - {if: {letter: joker}, shape: $pip, padding: 2.2%, width: fit, background: $tint}

playing-number:
  height: fill
  layers:
    - {if: $image, at: [19%, 7%], width: 62%, height: 86%, radius: 2mm, image: $image, fit: cover, opacity: 0.22}
    - {at: [19%, 7%], width: 62%, height: 86%, radius: 2mm, border: 0.3%, border-color: $gold}
    - {if: {letter: [4, 5, 6, 7, 8, 9, 10]}, use: playing-pip, at: [22%, 9%]}
    - {if: {letter: [4, 5, 6, 7, 8, 9, 10]}, use: playing-pip, at: [58%, 9%]}
    - {if: {letter: [4, 5, 6, 7, 8, 9, 10]}, use: playing-pip, at: [22%, 71%], rotate: 180}
    - {if: {letter: [4, 5, 6, 7, 8, 9, 10]}, use: playing-pip, at: [58%, 71%], rotate: 180}
    - {if: {letter: [2, 3]}, use: playing-pip, at: [40%, 9%]}
    - {if: {letter: [2, 3]}, use: playing-pip, at: [40%, 71%], rotate: 180}
    - {if: {letter: [3, 5, 9]}, use: playing-pip, at: [40%, 40%]}
    - {if: {letter: [6, 7, 8]}, use: playing-pip, at: [22%, 40%]}
    - {if: {letter: [6, 7, 8]}, use: playing-pip, at: [58%, 40%]}
    - {if: {letter: [7, 8]}, use: playing-pip, at: [40%, 24.5%]}
    - {if: {letter: [8]}, use: playing-pip, at: [40%, 55.5%], rotate: 180}
    - {if: {letter: [9, 10]}, use: playing-pip, at: [22%, 29.7%]}
    - {if: {letter: [9, 10]}, use: playing-pip, at: [58%, 29.7%]}
    - {if: {letter: [9, 10]}, use: playing-pip, at: [22%, 50.3%], rotate: 180}
    - {if: {letter: [9, 10]}, use: playing-pip, at: [58%, 50.3%], rotate: 180}
    - {if: {letter: [10]}, use: playing-pip, at: [40%, 19.3%]}
    - {if: {letter: [10]}, use: playing-pip, at: [40%, 60.7%], rotate: 180}

playing-pip:
  width: 20%
  height: 20%
  align: center
  valign: middle
  layers:
    - {shape: $pip, padding: 8.5%, width: fit, height: fit, background: $tint}

playing-ace:
  height: fill
  align: center
  valign: middle
  gap: 1.5%
  column:
    - {use: playing-plume}
    - width: 78%
      row:
        - {padding: [39%, 0]}
        - width: fill
          layers:
            - {background: $gold, shape: "M41.1 92.1Q33.6 91 33.4 83.5Q40.8 84.6 41.1 92.1ZM41.1 92.1Q36.2 97.8 29.7 94.1Q34.6 88.3 41.1 92.1ZM31.2 88.6Q24.4 85.9 25.9 78.8Q32.7 81.5 31.2 88.6ZM31.2 88.6Q25.2 93 20 87.9Q25.9 83.6 31.2 88.6ZM22.4 82.9Q16.6 78.8 19.7 72.4Q25.5 76.5 22.4 82.9ZM22.4 82.9Q15.8 85.6 12 79.6Q18.6 76.9 22.4 82.9ZM15.2 75.3Q10.8 70 15.2 64.7Q19.7 70 15.2 75.3ZM15.2 75.3Q8.4 76.2 6.2 69.7Q13.1 68.7 15.2 75.3ZM10.1 66.1Q7.2 60.1 12.6 56.1Q15.6 62.2 10.1 66.1ZM10.1 66.1Q3.4 65.4 3 58.7Q9.7 59.4 10.1 66.1ZM7.4 56Q6.1 49.6 12.1 47.2Q13.5 53.5 7.4 56ZM7.4 56Q1.3 53.8 2.4 47.3Q8.6 49.6 7.4 56ZM7.2 45.5Q7.5 39.2 13.7 38.3Q13.5 44.6 7.2 45.5ZM7.2 45.5Q2 42 4.6 36.2Q9.8 39.7 7.2 45.5ZM9.6 35.3Q11.3 29.4 17.4 30Q15.7 35.9 9.6 35.3ZM9.6 35.3Q5.5 30.7 9.3 25.9Q13.4 30.5 9.6 35.3ZM14.4 26Q17.3 20.8 22.9 22.8Q19.9 28 14.4 26ZM14.4 26Q11.6 20.7 16.2 17.1Q19 22.3 14.4 26ZM21.2 18Q25.2 13.9 30 17.1Q26 21.3 21.2 18ZM21.2 18Q19.8 12.5 25.1 10.1Q26.5 15.7 21.2 18ZM29.8 12Q34.5 9.1 38.2 13.2Q33.5 16.2 29.8 12ZM29.8 12Q29.8 6.5 35.3 5.5Q35.3 11.1 29.8 12ZM58.9 92.1Q66.4 91 66.6 83.5Q59.2 84.6 58.9 92.1ZM58.9 92.1Q63.8 97.8 70.3 94.1Q65.4 88.3 58.9 92.1ZM68.8 88.6Q75.6 85.9 74.1 78.8Q67.3 81.5 68.8 88.6ZM68.8 88.6Q74.8 93 80 87.9Q74.1 83.6 68.8 88.6ZM77.6 82.9Q83.4 78.8 80.3 72.4Q74.5 76.5 77.6 82.9ZM77.6 82.9Q84.2 85.6 88 79.6Q81.4 76.9 77.6 82.9ZM84.8 75.3Q89.2 70 84.8 64.7Q80.3 70 84.8 75.3ZM84.8 75.3Q91.6 76.2 93.8 69.7Q86.9 68.7 84.8 75.3ZM89.9 66.1Q92.8 60.1 87.4 56.1Q84.4 62.2 89.9 66.1ZM89.9 66.1Q96.6 65.4 97 58.7Q90.3 59.4 89.9 66.1ZM92.6 56Q93.9 49.6 87.9 47.2Q86.5 53.5 92.6 56ZM92.6 56Q98.7 53.8 97.6 47.3Q91.4 49.6 92.6 56ZM92.8 45.5Q92.5 39.2 86.3 38.3Q86.5 44.6 92.8 45.5ZM92.8 45.5Q98 42 95.4 36.2Q90.2 39.7 92.8 45.5ZM90.4 35.3Q88.7 29.4 82.6 30Q84.3 35.9 90.4 35.3ZM90.4 35.3Q94.5 30.7 90.7 25.9Q86.6 30.5 90.4 35.3ZM85.6 26Q82.7 20.8 77.1 22.8Q80.1 28 85.6 26ZM85.6 26Q88.4 20.7 83.8 17.1Q81 22.3 85.6 26ZM78.8 18Q74.8 13.9 70 17.1Q74 21.3 78.8 18ZM78.8 18Q80.2 12.5 74.9 10.1Q73.5 15.7 78.8 18ZM70.2 12Q65.5 9.1 61.8 13.2Q66.5 16.2 70.2 12ZM70.2 12Q70.2 6.5 64.7 5.5Q64.7 11.1 70.2 12Z"} # laurel
            - {background: $tint, shape: "M50 2.4L52 6L50 9.6L48 6ZM50 90.4L52 94L50 97.6L48 94Z"}
            - {border: 0.3%, border-color: $tint, shape: "M53.1 15.1Q56.6 12.4 59.1 16.2Q63.1 14.1 64.8 18.3Q69.1 16.9 70.1 21.3Q74.6 20.7 74.7 25.3Q79.3 25.4 78.7 29.9Q83.1 30.9 81.7 35.2Q85.9 36.9 83.8 40.9Q87.6 43.4 84.9 46.9Q88.2 50 84.9 53.1Q87.6 56.6 83.8 59.1Q85.9 63.1 81.7 64.8Q83.1 69.1 78.7 70.1Q79.3 74.6 74.7 74.7Q74.6 79.3 70.1 78.7Q69.1 83.1 64.8 81.7Q63.1 85.9 59.1 83.8Q56.6 87.6 53.1 84.9Q50 88.2 46.9 84.9Q43.4 87.6 40.9 83.8Q36.9 85.9 35.2 81.7Q30.9 83.1 29.9 78.7Q25.4 79.3 25.3 74.7Q20.7 74.6 21.3 70.1Q16.9 69.1 18.3 64.8Q14.1 63.1 16.2 59.1Q12.4 56.6 15.1 53.1Q11.8 50 15.1 46.9Q12.4 43.4 16.2 40.9Q14.1 36.9 18.3 35.2Q16.9 30.9 21.3 29.9Q20.7 25.4 25.3 25.3Q25.4 20.7 29.9 21.3Q30.9 16.9 35.2 18.3Q36.9 14.1 40.9 16.2Q43.4 12.4 46.9 15.1Q50 11.8 53.1 15.1Z"}
            - {opacity: 0.5, background: $gold, shape: "M50 30L49.2 17L50.8 17ZM53.5 30.3L54.9 17.4L56.5 17.6ZM56.8 31.2L60.5 18.7L62 19.3ZM60 32.7L65.8 21L67.2 21.8ZM62.9 34.7L70.6 24.2L71.8 25.2ZM65.3 37.1L74.8 28.2L75.8 29.4ZM67.3 40L78.2 32.8L79 34.2ZM68.8 43.2L80.7 38L81.3 39.5ZM69.7 46.5L82.4 43.5L82.6 45.1ZM70 50L83 49.2L83 50.8ZM69.7 53.5L82.6 54.9L82.4 56.5ZM68.8 56.8L81.3 60.5L80.7 62ZM67.3 60L79 65.8L78.2 67.2ZM65.3 62.9L75.8 70.6L74.8 71.8ZM62.9 65.3L71.8 74.8L70.6 75.8ZM60 67.3L67.2 78.2L65.8 79ZM56.8 68.8L62 80.7L60.5 81.3ZM53.5 69.7L56.5 82.4L54.9 82.6ZM50 70L50.8 83L49.2 83ZM46.5 69.7L45.1 82.6L43.5 82.4ZM43.2 68.8L39.5 81.3L38 80.7ZM40 67.3L34.2 79L32.8 78.2ZM37.1 65.3L29.4 75.8L28.2 74.8ZM34.7 62.9L25.2 71.8L24.2 70.6ZM32.7 60L21.8 67.2L21 65.8ZM31.2 56.8L19.3 62L18.7 60.5ZM30.3 53.5L17.6 56.5L17.4 54.9ZM30 50L17 50.8L17 49.2ZM30.3 46.5L17.4 45.1L17.6 43.5ZM31.2 43.2L18.7 39.5L19.3 38ZM32.7 40L21 34.2L21.8 32.8ZM34.7 37.1L24.2 29.4L25.2 28.2ZM37.1 34.7L28.2 25.2L29.4 24.2ZM40 32.7L32.8 21.8L34.2 21ZM43.2 31.2L38 19.3L39.5 18.7ZM46.5 30.3L43.5 17.6L45.1 17.4Z"}
            - {if: $image, at: [17%, 17%], width: 66%, height: 66%, shape: ellipse, image: $image, fit: cover, focus: [50%, 25%]}
            - {if: $image, at: [39%, 68%], width: 22%, height: 22%, shape: ellipse, background: paper, border: 0.5%, border-color: $gold}
            - {if: $image, at: [43%, 72%], width: 14%, height: 14%, shape: $pip, background: $tint}
            - unless: $image
              at: [24%, 23%]
              width: 52%
              height: 52%
              layers:
                - {shape: $pip, background: $tint}
                - {shape: $pip, border: 1.5%, border-color: $gold}
                - {shape: $pip, border: 1%, border-color: $tint}
                - {background: paper, shape: "M50 46Q44.5 39.5 50 33Q55.5 39.5 50 46ZM52.1 46.9Q52.9 38.4 61.3 37.7Q60.6 46.1 52.1 46.9ZM53 49Q59.5 43.5 66 49Q59.5 54.5 53 49ZM52.1 51.1Q60.6 51.9 61.3 60.3Q52.9 59.6 52.1 51.1ZM50 52Q55.5 58.5 50 65Q44.5 58.5 50 52ZM47.9 51.1Q47.1 59.6 38.7 60.3Q39.4 51.9 47.9 51.1ZM47 49Q40.5 54.5 34 49Q40.5 43.5 47 49ZM47.9 46.9Q39.4 46.1 38.7 37.7Q47.1 38.4 47.9 46.9Z"}
    - {use: playing-plume, rotate: 180}

playing-plume: {padding: 6.5%, width: fit, background: $tint, shape: "M50 0C38 16 37 30 44 48Q47 56 47 64L50 64L53 64Q53 56 56 48C63 30 62 16 50 0ZM43 64C40 40 24 28 12 36C2 44 5 62 18 63C13 54 20 47 27 51Q34 55 35 64ZM57 64C60 40 76 28 88 36C98 44 95 62 82 63C87 54 80 47 73 51Q66 55 65 64ZM31 67L69 67L69 74L31 74ZM50 77L46 77Q42 88 50 100Q58 88 54 77L50 77ZM42 77L36 77Q34 85 26 84Q36 96 42 77ZM58 77L64 77Q66 85 74 84Q64 96 58 77Z"}

# The figure keeps its proportions; on a tall card the band between its halves grows.
playing-court:
  at: [18%, 6%]
  width: 64%
  height: 88%
  layers:
    - {background: $gold, opacity: 0.12, radius: 1.5mm}
    - height: fill
      column:
        - {height: fill}
        - {use: playing-half}
        - height: fill
          column: [{height: fill, background: $lining, border: 0.35%, border-color: $line, tile: {width: 2.6mm, height: 2.6mm, shape: diamond, background: $gold}}]
        - {use: playing-half, rotate: 180}
        - {height: fill}
    - {use: playing-corner-pip}
    - {use: playing-corner-pip, rotate: 180}
    - {border: 0.5%, border-color: $tint, radius: 1.5mm}

playing-corner-pip:
  height: fill
  padding: 2.5%
  column: [{shape: $pip, padding: 5.5%, width: fit, background: $tint}]

playing-half:
  row:
    - {padding: [28.8%, 0]}
    - width: fill
      layers:
        - {opacity: 0.45, background: $gold, shape: "M50 17.8L48.3 3.3L51.7 3.3ZM54.5 18.3L55.7 3.8L59 4.7ZM58.7 20L62.8 6.1L65.8 7.8ZM62.5 22.6L69.2 10.2L71.9 12.5ZM65.6 26.1L74.7 15.7L76.9 18.6ZM68 30.4L79 22.4L80.5 25.8ZM69.5 35.1L81.8 30L82.6 33.7ZM70 40L83 38.1L83 41.9ZM69.5 44.9L82.6 46.3L81.8 50ZM68 49.6L80.5 54.2L79 57.6ZM65.6 53.9L76.9 61.4L74.7 64.3ZM62.5 57.4L71.9 67.5L69.2 69.8ZM58.7 60L65.8 72.2L62.8 73.9ZM54.5 61.7L59 75.3L55.7 76.2ZM50 62.2L51.7 76.7L48.3 76.7ZM45.5 61.7L44.3 76.2L41 75.3ZM41.3 60L37.2 73.9L34.2 72.2ZM37.5 57.4L30.8 69.8L28.1 67.5ZM34.4 53.9L25.3 64.3L23.1 61.4ZM32 49.6L21 57.6L19.5 54.2ZM30.5 44.9L18.2 50L17.4 46.3ZM30 40L17 41.9L17 38.1ZM30.5 35.1L17.4 33.7L18.2 30ZM32 30.4L19.5 25.8L21 22.4ZM34.4 26.1L23.1 18.6L25.3 15.7ZM37.5 22.6L28.1 12.5L30.8 10.2ZM41.3 20L34.2 7.8L37.2 6.1ZM45.5 18.3L41 4.7L44.3 3.8Z"} # halo
        - {use: $figure, height: fill}

playing-photo:
  at: [23%, 16%]
  width: 54%
  height: 66%
  layers:
    - {shape: ellipse, background: paper}
    - {width: fill, height: fill, shape: ellipse, image: $image, fit: cover, focus: [50%, 25%]}
    - {shape: ellipse, border: 1.3%, border-color: $gold}
    - {shape: ellipse, border: 0.35%, border-color: $line}

playing-face:
  layers:
    - {background: "#f8dfc2", border: 0.35%, border-color: $line, shape: "M50 23.3L39.5 24.4L39.5 38.9C39.5 47.8 45 55 50 55C55 55 60.5 47.8 60.5 38.9L60.5 24.4L50 23.3Z"}
    - {opacity: 0.22, background: $red, shape: "M41 43.3C41 41.9 42 40.8 43.3 40.8C44.6 40.8 45.6 41.9 45.6 43.3C45.6 44.7 44.6 45.9 43.3 45.9C42 45.9 41 44.7 41 43.3ZM59 43.3C59 41.9 58 40.8 56.7 40.8C55.4 40.8 54.4 41.9 54.4 43.3C54.4 44.7 55.4 45.9 56.7 45.9C58 45.9 59 44.7 59 43.3Z"} # cheeks
    - {background: "#fffdf6", shape: "M41.8 36.9Q44.8 33.8 47.6 37.1Q44.6 39.1 41.8 36.9ZM58.2 36.9Q55.2 33.8 52.4 37.1Q55.4 39.1 58.2 36.9Z"}
    - {background: $line, shape: "M41 33.6Q44.5 29.8 48.3 33.6Q44.5 31.6 41 33.6ZM41.2 37Q44.8 32.7 47.9 37.3Q44.8 34.4 41.2 37ZM59 33.6Q55.5 29.8 51.7 33.6Q55.5 31.6 59 33.6ZM58.8 37Q55.2 32.7 52.1 37.3Q55.2 34.4 58.8 37ZM43 36.6C43 34.9 45.4 34.9 45.4 36.6C45.4 38.3 43 38.3 43 36.6ZM53.5 36.6C53.5 34.9 55.8 34.9 55.8 36.6C55.8 38.3 53.5 38.3 53.5 36.6ZM48.6 34.4Q49.3 39 47.4 43.3Q48.3 38.8 48.6 34.4ZM47.3 43Q49.6 44.3 52 43.6Q49.4 45.9 47.3 43Z"} # eyes and nose
    - {background: $red, shape: "M50 47.6Q48.6 46.4 46.6 48.1Q48 49.9 50 49.8Q52 49.9 53.4 48.1Q51.4 46.4 50 47.6Z"} # lips

playing-king:
  layers:
    - {background: $robe, border: 0.35%, border-color: $line, shape: "M50 57.8C38 57.8 24 61.1 15 68.9C7 75.6 4 87.8 3 100L50 100L97 100C96 87.8 93 75.6 85 68.9C76 61.1 62 57.8 50 57.8Z"}
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M22 73.3Q17 86.7 17 100L23 100Q23 86.7 28 75.6ZM78 73.3Q83 86.7 83 100L77 100Q77 86.7 72 75.6Z"}
    - {background: $gold, shape: "M12.5 78.2L14.2 81.1L12.5 84L10.8 81.1ZM10.5 86L12.2 88.9L10.5 91.8L8.8 88.9ZM9.8 93.8L11.5 96.7L9.8 99.6L8.1 96.7ZM30 83.8L31.7 86.7L30 89.6L28.3 86.7ZM29 92.7L30.7 95.6L29 98.4L27.3 95.6ZM87.5 78.2L85.8 81.1L87.5 84L89.2 81.1ZM89.5 86L87.8 88.9L89.5 91.8L91.2 88.9ZM90.2 93.8L88.5 96.7L90.2 99.6L91.9 96.7ZM70 83.8L68.3 86.7L70 89.6L71.7 86.7ZM71 92.7L69.3 95.6L71 98.4L72.7 95.6Z"}
    - {background: $lining, border: 0.35%, border-color: $line, shape: "M37 62.2L63 62.2L63 100L37 100Z"}
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M35 73.3L40 73.3L40 100L35 100ZM65 73.3L60 73.3L60 100L65 100Z"}
    - {background: $line, shape: "M36.6 83.3C36.6 82 38.4 82 38.4 83.3C38.4 84.7 36.6 84.7 36.6 83.3ZM36.6 87.8C36.6 86.4 38.4 86.4 38.4 87.8C38.4 89.1 36.6 89.1 36.6 87.8ZM36.6 92.2C36.6 90.9 38.4 90.9 38.4 92.2C38.4 93.6 36.6 93.6 36.6 92.2ZM36.6 96.7C36.6 95.3 38.4 95.3 38.4 96.7C38.4 98 36.6 98 36.6 96.7ZM63.4 83.3C63.4 82 61.6 82 61.6 83.3C61.6 84.7 63.4 84.7 63.4 83.3ZM63.4 87.8C63.4 86.4 61.6 86.4 61.6 87.8C61.6 89.1 63.4 89.1 63.4 87.8ZM63.4 92.2C63.4 90.9 61.6 90.9 61.6 92.2C61.6 93.6 63.4 93.6 63.4 92.2ZM63.4 96.7C63.4 95.3 61.6 95.3 61.6 96.7C61.6 98 63.4 98 63.4 96.7Z"}
    - {background: "#fffdf6", border: 0.35%, border-color: $line, shape: "M50 55.6C38 54.4 25 57.8 14 68.9C19 77.8 31 82.2 41 78.9Q47 76.7 50 71.1Q53 76.7 59 78.9C69 82.2 81 77.8 86 68.9C75 57.8 62 54.4 50 55.6Z"} # ermine
    - {background: $line, shape: "M21.5 66.7Q21.4 69 21.8 71L20.7 70L19.3 70.2Q20.6 68.8 21.5 66.7ZM28.5 62.3Q28.4 64.6 28.8 66.5L27.7 65.5L26.3 65.8Q27.6 64.3 28.5 62.3ZM28.5 71.2Q28.4 73.4 28.8 75.4L27.7 74.4L26.3 74.7Q27.6 73.2 28.5 71.2ZM35.5 65.6Q35.4 67.9 35.8 69.9L34.7 68.9L33.3 69.1Q34.6 67.7 35.5 65.6ZM36.5 73.4Q36.4 75.7 36.8 77.6L35.7 76.6L34.3 76.9Q35.6 75.4 36.5 73.4ZM42.5 70.1Q42.4 72.3 42.8 74.3L41.7 73.3L40.3 73.6Q41.6 72.1 42.5 70.1ZM78.5 66.7Q78.6 69 78.2 71L79.3 70L80.7 70.2Q79.4 68.8 78.5 66.7ZM71.5 62.3Q71.6 64.6 71.2 66.5L72.3 65.5L73.7 65.8Q72.4 64.3 71.5 62.3ZM71.5 71.2Q71.6 73.4 71.2 75.4L72.3 74.4L73.7 74.7Q72.4 73.2 71.5 71.2ZM64.5 65.6Q64.6 67.9 64.2 69.9L65.3 68.9L66.7 69.1Q65.4 67.7 64.5 65.6ZM63.5 73.4Q63.6 75.7 63.2 77.6L64.3 76.6L65.7 76.9Q64.4 75.4 63.5 73.4ZM57.5 70.1Q57.6 72.3 57.2 74.3L58.3 73.3L59.7 73.6Q58.4 72.1 57.5 70.1Z"}
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M42.5 87.8C42.5 83.2 45.9 79.4 50 79.4C54.1 79.4 57.5 83.2 57.5 87.8C57.5 92.4 54.1 96.1 50 96.1C45.9 96.1 42.5 92.4 42.5 87.8Z"}
    - {background: "#fffdf6", shape: "M51.3 82.4Q53.7 80.7 53.5 83.8Q56.4 83.7 54.8 86.3Q57.4 87.8 54.8 89.2Q56.4 91.9 53.5 91.7Q53.7 94.9 51.3 93.1Q50 96 48.7 93.1Q46.3 94.9 46.5 91.7Q43.6 91.9 45.2 89.2Q42.6 87.8 45.2 86.3Q43.6 83.7 46.5 83.8Q46.3 80.7 48.7 82.4Q50 79.6 51.3 82.4Z"}
    - {at: [46%, 83.3%], width: 8%, height: 8.9%, shape: $pip, background: $tint}
    - {if: $image, use: playing-photo}
    - unless: $image
      height: fill
      layers:
        - {background: $hair, border: 0.35%, border-color: $line, shape: "M50 22.2L38 24.4C33 33.3 36 43.3 31 50C27 57.8 35 63.3 41 57.8L50 57.8L59 57.8C65 63.3 73 57.8 69 50C64 43.3 67 33.3 62 24.4L50 22.2Z"}
        - {background: $line, shape: "M37.5 30Q37 44.6 33 53.3Q36 44.3 37.5 30ZM33 53.3Q34.2 59.5 38 55.6Q33.8 60.5 33 53.3ZM62.5 30Q63 44.6 67 53.3Q64 44.3 62.5 30ZM67 53.3Q65.8 59.5 62 55.6Q66.2 60.5 67 53.3Z"}
        - {use: playing-face, height: fill}
        - {background: $hair, border: 0.35%, border-color: $line, shape: "M50 51.7C46 51.7 42 48.9 39.4 41.1C36 53.3 42 64.4 50 72.2C58 64.4 64 53.3 60.6 41.1C58 48.9 54 51.7 50 51.7Z"} # beard
        - {background: $line, shape: "M41.5 51.1Q42.5 58.7 47 65.6Q41.5 59.1 41.5 51.1ZM45.5 54.4Q46 59.8 48.5 65.6Q45 60.2 45.5 54.4ZM58.5 51.1Q57.5 58.7 53 65.6Q58.5 59.1 58.5 51.1ZM54.5 54.4Q54 59.8 51.5 65.6Q55 60.2 54.5 54.4ZM50 54.4Q50.5 61.1 50 68.9Q49.5 61.1 50 54.4Z"}
        - {background: $hair, border: 0.35%, border-color: $line, shape: "M50 44.9C46 43.9 44 48.3 39.5 47.2C41 51.7 47 50 50 46.9ZM50 44.9C54 43.9 56 48.3 60.5 47.2C59 51.7 53 50 50 46.9Z"}
    - {unless: $image, use: playing-king-hat, height: fill}
    - {if: $image, use: playing-king-hat, at: [0, 0], width: 100%, height: 85%}
    - {if: {house: [spades, hearts]}, background: "#e4e8ec", border: 0.35%, border-color: $line, shape: "M85 4.4L88.3 12.2L88 68.9L82 68.9L81.7 12.2Z"} # sword
    - {if: {house: [spades, hearts]}, background: $line, shape: "M85 10Q85.8 38.9 85 67.8Q84.2 38.9 85 10Z"}
    - {unless: {house: [spades, hearts]}, background: $gold, border: 0.35%, border-color: $line, shape: "M83.6 22.2L86.4 22.2L86.4 68.9L83.6 68.9Z"} # sceptre
    - {unless: {house: [spades, hearts]}, background: $gold, border: 0.35%, border-color: $line, shape: "M85 4.4Q80 11.1 83.5 17.8C79 10 72 17.8 78 22.2Q79 18.9 82.5 21.1L81 25.6L83.5 27.8L81.5 31.1L85 33.3L88.5 31.1L86.5 27.8L89 25.6L87.5 21.1Q91 18.9 92 22.2C98 17.8 91 10 86.5 17.8Q90 11.1 85 4.4Z"}
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M85 66.7L79 67.2Q76 66.7 75 64.4Q73 71.1 80 71.3L83.4 71.3L83.4 83.3Q80 88.9 85 90Q90 88.9 86.6 83.3L86.6 71.3L90 71.3Q97 71.1 95 64.4Q94 66.7 91 67.2L85 66.7Z"}
    - {background: "#f8dfc2", border: 0.35%, border-color: $line, shape: "M81 73.9Q81 72.2 83 72.2L88 72.2Q90 72.2 90 75L90 80.6Q90 82.8 87 82.8L83 82.8Q81 82.8 81 80.6Z"} # hand
    - {background: $line, shape: "M81 74.9Q84 74.4 87 74.9Q84 75.4 81 74.9ZM81 77.4Q84 76.9 87 77.4Q84 77.9 81 77.4ZM81 80Q84 79.5 87 80Q84 80.5 81 80Z"}

playing-king-hat:
  layers:
    - {background: $robe, border: 0.35%, border-color: $line, shape: "M50 8.9C42 8.9 37 13.3 38 23.3L50 23.3L62 23.3C63 13.3 58 8.9 50 8.9Z"}
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M50 4.4L46.5 10L48 12.2Q47 17.8 44 17.8Q41 16.7 40.5 10Q39.5 17.8 37 17.2Q34.5 15.6 32.5 11.1L37.5 24.4L50 24.4L62.5 24.4L67.5 11.1Q65.5 15.6 63 17.2Q60.5 17.8 59.5 10Q59 16.7 56 17.8Q53 17.8 52 12.2L53.5 10L50 4.4Z"}
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M50 22.2Q43 22.2 37 23.7L38 28.9Q44 27.3 50 27.3Q56 27.3 62 28.9L63 23.7Q57 22.2 50 22.2Z"}
    - {background: "#fffdf6", border: 0.35%, border-color: $line, shape: "M48.3 4.2C48.3 1.7 51.7 1.7 51.7 4.2C51.7 6.7 48.3 6.7 48.3 4.2ZM39 8.9C39 6.7 42 6.7 42 8.9C42 11.1 39 11.1 39 8.9ZM30.8 10.2C30.8 8 33.8 8 33.8 10.2C33.8 12.4 30.8 12.4 30.8 10.2ZM61 8.9C61 6.7 58 6.7 58 8.9C58 11.1 61 11.1 61 8.9ZM69.2 10.2C69.2 8 66.2 8 66.2 10.2C66.2 12.4 69.2 12.4 69.2 10.2Z"}
    - {background: $red, shape: "M50 14.1L51.6 17.2L50 20.3L48.4 17.2ZM50 23.2L52 24.8L50 26.3L48 24.8ZM43.8 25.1C43.8 23.6 45.8 23.6 45.8 25.1C45.8 26.6 43.8 26.6 43.8 25.1ZM39.3 25.8C39.3 24.3 41.3 24.3 41.3 25.8C41.3 27.3 39.3 27.3 39.3 25.8ZM56.2 25.1C56.2 23.6 54.2 23.6 54.2 25.1C54.2 26.6 56.2 26.6 56.2 25.1ZM60.7 25.8C60.7 24.3 58.7 24.3 58.7 25.8C58.7 27.3 60.7 27.3 60.7 25.8Z"}

playing-queen:
  layers:
    - {background: $robe, border: 0.35%, border-color: $line, shape: "M50 58.9C40 61.1 30 62.2 23 66.7C11 65.6 5 77.8 8 86.7L5 100L50 100L95 100L92 86.7C95 77.8 89 65.6 77 66.7C70 62.2 60 61.1 50 58.9Z"}
    - {background: $gold, shape: "M21 68.9Q13.8 76.5 13 88.9Q10.2 74.7 21 68.9ZM25 70Q20.9 79.5 20 91.1Q17.1 78.3 25 70ZM7.8 90Q16 95.6 27 93.3L27 96.7Q16 98.9 7 93.3ZM79 68.9Q86.2 76.5 87 88.9Q89.8 74.7 79 68.9ZM75 70Q79.1 79.5 80 91.1Q82.9 78.3 75 70ZM92.2 90Q84 95.6 73 93.3L73 96.7Q84 98.9 93 93.3Z"}
    - {background: $lining, border: 0.35%, border-color: $line, shape: "M50 66.7L29 65.6Q30 84.4 38 100L50 100L62 100Q70 84.4 71 65.6L50 66.7Z"}
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M27 64.4L31.5 63.3Q33 84.4 42 100L37 100Q28 84.4 27 64.4ZM73 64.4L68.5 63.3Q67 84.4 58 100L63 100Q72 84.4 73 64.4Z"}
    - {background: "#fffdf6", shape: "M50 83.3L52.2 86.7L50 90L47.8 86.7ZM50 91.1L52.2 94.4L50 97.8L47.8 94.4ZM43 85.6C43 84.1 45 84.1 45 85.6C45 87 43 87 43 85.6ZM44.5 93.3C44.5 91.9 46.5 91.9 46.5 93.3C46.5 94.8 44.5 94.8 44.5 93.3ZM57 85.6C57 84.1 55 84.1 55 85.6C55 87 57 87 57 85.6ZM55.5 93.3C55.5 91.9 53.5 91.9 53.5 93.3C53.5 94.8 55.5 94.8 55.5 93.3Z"}
    - {background: "#f8dfc2", border: 0.35%, border-color: $line, shape: "M50 51.1L45.5 51.1Q46 60 42 61.7L32.5 64.4Q36 76.7 50 77.8Q64 76.7 67.5 64.4L58 61.7Q54 60 54.5 51.1L50 51.1Z"}
    - {background: "#fffdf6", border: 0.35%, border-color: $line, shape: "M32.5 63.3Q37 75.6 50 76.1L50 81.1Q46 83.3 43.5 80Q39 81.1 37.5 76.7Q33 76.7 33 72.2Q29 70 30 64.4ZM67.5 63.3Q63 75.6 50 76.1L50 81.1Q54 83.3 56.5 80Q61 81.1 62.5 76.7Q67 76.7 67 72.2Q71 70 70 64.4Z"} # lace
    - {background: "#fffdf6", border: 0.35%, border-color: $line, shape: "M42.2 62.2C42.2 60.4 44.8 60.4 44.8 62.2C44.8 64.1 42.2 64.1 42.2 62.2ZM43.8 64.8C43.8 62.9 46.2 62.9 46.2 64.8C46.2 66.6 43.8 66.6 43.8 64.8ZM46 66.7C46 64.8 48.5 64.8 48.5 66.7C48.5 68.5 46 68.5 46 66.7ZM57.8 62.2C57.8 60.4 55.2 60.4 55.2 62.2C55.2 64.1 57.8 64.1 57.8 62.2ZM56.2 64.8C56.2 62.9 53.8 62.9 53.8 64.8C53.8 66.6 56.2 66.6 56.2 64.8ZM54 66.7C54 64.8 51.5 64.8 51.5 66.7C51.5 68.5 54 68.5 54 66.7Z"} # pearls
    - {background: $red, border: 0.35%, border-color: $line, shape: "M50 65.9L52 69.4L50 73L48 69.4Z"}
    - {if: $image, use: playing-photo}
    - unless: $image
      height: fill
      layers:
        - {background: $hair, border: 0.35%, border-color: $line, shape: "M50 20C38 18.9 34 28.9 34.5 37.8C35 45.6 29 48.9 30 56.7C30 63.3 38 66.7 41.5 61.1C44 56.7 41 51.1 44 46.7ZM50 20C62 18.9 66 28.9 65.5 37.8C65 45.6 71 48.9 70 56.7C70 63.3 62 66.7 58.5 61.1C56 56.7 59 51.1 56 46.7Z"}
        - {background: $line, shape: "M37 36.7Q37.5 46.8 33 54.4Q36.5 46.5 37 36.7ZM39 47.8Q35.5 55.7 37 61.7Q34.5 55.5 39 47.8ZM63 36.7Q62.5 46.8 67 54.4Q63.5 46.5 63 36.7ZM61 47.8Q64.5 55.7 63 61.7Q65.5 55.5 61 47.8Z"}
        - {use: playing-face, height: fill}
        - {background: $hair, border: 0.35%, border-color: $line, shape: "M50 23.9C48 28.9 43 30 40 32.8L38.6 40C35 31.1 38 22.2 50 21.1ZM50 23.9C52 28.9 57 30 60 32.8L61.4 40C65 31.1 62 22.2 50 21.1Z"}
        - {background: "#fffdf6", border: 0.35%, border-color: $line, shape: "M37.9 45.6C37.9 43.5 40.7 43.5 40.7 45.6C40.7 47.6 37.9 47.6 37.9 45.6ZM62.1 45.6C62.1 43.5 59.3 43.5 59.3 45.6C59.3 47.6 62.1 47.6 62.1 45.6Z"}
    - {unless: $image, use: playing-queen-hat, height: fill}
    - {if: $image, use: playing-queen-hat, at: [0, 0], width: 100%, height: 85%}
    - {background: "#2f6b4a", shape: "M84 37.8Q88.6 61.2 82 91.1Q85.4 61 84 37.8Z"}
    - {background: "#5c9668", border: 0.35%, border-color: $line, shape: "M85 60Q84.7 50.6 93 48.6Q93.3 58 85 60ZM85 55.6Q77.2 54.3 77 45.6Q84.7 46.9 85 55.6Z"}
    - {background: $red, border: 0.35%, border-color: $line, shape: "M88.1 25.9Q99.2 26.7 90.7 34.6Q93.4 46.6 84 40Q74.6 46.6 77.3 34.6Q68.8 26.7 79.9 25.9Q84 14.4 88.1 25.9Z"} # rose
    - {background: "#fffdf6", border: 0.35%, border-color: $line, shape: "M87.8 30.8Q93.5 35.7 86.4 35.8Q84 43.3 81.6 35.8Q74.5 35.7 80.2 30.8Q78.1 23.2 84 27.8Q89.9 23.2 87.8 30.8Z"}
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M81.4 32.2C81.4 30.6 82.6 29.3 84 29.3C85.4 29.3 86.6 30.6 86.6 32.2C86.6 33.8 85.4 35.1 84 35.1C82.6 35.1 81.4 33.8 81.4 32.2Z"}
    - {background: "#f8dfc2", border: 0.35%, border-color: $line, shape: "M79.5 76.7Q79.5 75 81.5 75L86.5 75Q88.5 75 88.5 77.8L88.5 83.3Q88.5 85.6 85.5 85.6L81.5 85.6Q79.5 85.6 79.5 83.3Z"} # hand
    - {background: $line, shape: "M79.5 77.7Q82.5 77.2 85.5 77.7Q82.5 78.2 79.5 77.7ZM79.5 80.2Q82.5 79.7 85.5 80.2Q82.5 80.7 79.5 80.2ZM79.5 82.8Q82.5 82.3 85.5 82.8Q82.5 83.3 79.5 82.8Z"}

playing-queen-hat:
  layers:
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M50 5.6Q48.5 15.6 46 15.6Q43.5 15.6 42 9.4Q42 17.8 39.5 17.8Q37 17.8 34.5 14.4L39 26.1Q44 23.3 50 23.3Q56 23.3 61 26.1L65.5 14.4Q63 17.8 60.5 17.8Q58 17.8 58 9.4Q56.5 15.6 54 15.6Q51.5 15.6 50 5.6Z"}
    - {background: "#fffdf6", border: 0.35%, border-color: $line, shape: "M48.2 5C48.2 2.3 51.8 2.3 51.8 5C51.8 7.7 48.2 7.7 48.2 5ZM40.3 8.7C40.3 6.5 43.3 6.5 43.3 8.7C43.3 10.9 40.3 10.9 40.3 8.7ZM32.5 13.7C32.5 11.4 35.5 11.4 35.5 13.7C35.5 15.9 32.5 15.9 32.5 13.7ZM59.7 8.7C59.7 6.5 56.7 6.5 56.7 8.7C56.7 10.9 59.7 10.9 59.7 8.7ZM67.5 13.7C67.5 11.4 64.5 11.4 64.5 13.7C64.5 15.9 67.5 15.9 67.5 13.7Z"}
    - {background: $red, shape: "M50 14.4L51.6 17.6L50 20.7L48.4 17.6ZM43.3 20C43.3 18.5 45.3 18.5 45.3 20C45.3 21.5 43.3 21.5 43.3 20ZM39.1 21.7C39.1 20.3 40.9 20.3 40.9 21.7C40.9 23 39.1 23 39.1 21.7ZM56.7 20C56.7 18.5 54.7 18.5 54.7 20C54.7 21.5 56.7 21.5 56.7 20ZM60.9 21.7C60.9 20.3 59.1 20.3 59.1 21.7C59.1 23 60.9 23 60.9 21.7Z"}

playing-jack:
  layers:
    - {background: $robe, border: 0.35%, border-color: $line, shape: "M50 57.8C38 57.8 24 61.1 15 68.9C7 75.6 4 87.8 3 100L50 100L97 100C96 87.8 93 75.6 85 68.9C76 61.1 62 57.8 50 57.8Z"}
    - {background: $gold, shape: "M19 68.9Q12.3 82 9 98.9Q7.7 80.2 19 68.9ZM25 66.7Q19.3 80.8 16.5 98.9Q14.7 79.2 25 66.7ZM81 68.9Q87.7 82 91 98.9Q92.3 80.2 81 68.9ZM75 66.7Q80.7 80.8 83.5 98.9Q85.3 79.2 75 66.7Z"}
    - {background: $lining, border: 0.35%, border-color: $line, shape: "M50 58.9L29 62.2Q26 81.1 30 100L50 100L70 100Q74 81.1 71 62.2L50 58.9Z"}
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M26 62.8L30.5 61.1Q28 81.1 32 100L27.5 100Q23 81.1 26 62.8ZM74 62.8L69.5 61.1Q72 81.1 68 100L72.5 100Q77 81.1 74 62.8Z"}
    - {background: "#fffdf6", shape: "M37 85.3L39.2 88.9L37 92.4L34.8 88.9ZM43 90.9L45.2 94.4L43 98L40.8 94.4ZM58 68.7L60.2 72.2L58 75.8L55.8 72.2ZM64 74.2L66.2 77.8L64 81.3L61.8 77.8Z"}
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M31 63.3L38 60L70 92.2L68.5 100L65 100Z"} # sash
    - {background: $red, shape: "M39.8 68.9C39.8 67.1 42.2 67.1 42.2 68.9C42.2 70.7 39.8 70.7 39.8 68.9ZM45.4 74.8C45.4 73 47.8 73 47.8 74.8C47.8 76.6 45.4 76.6 45.4 74.8ZM51 80.7C51 78.9 53.4 78.9 53.4 80.7C53.4 82.4 51 82.4 51 80.7ZM56.6 86.6C56.6 84.8 59 84.8 59 86.6C59 88.3 56.6 88.3 56.6 86.6ZM62.2 92.4C62.2 90.7 64.6 90.7 64.6 92.4C64.6 94.2 62.2 94.2 62.2 92.4Z"}
    - {background: "#f8dfc2", border: 0.35%, border-color: $line, shape: "M45 50L55 50L55.5 61.1L44.5 61.1Z"}
    - {background: "#fffdf6", border: 0.35%, border-color: $line, shape: "M50 61.1L44 55.6L35 60Q38 68.9 45 70ZM50 61.1L56 55.6L65 60Q62 68.9 55 70Z"} # collar
    - {if: $image, use: playing-photo}
    - unless: $image
      height: fill
      layers:
        - {background: $hair, border: 0.35%, border-color: $line, shape: "M50 22.2L38 24.4C34 33.3 36 41.1 33.5 46.7C31 54.4 39 57.8 43 52.2L50 51.1L57 52.2C61 57.8 69 54.4 66.5 46.7C64 41.1 66 33.3 62 24.4L50 22.2Z"}
        - {background: $line, shape: "M37.8 31.1Q38 42.3 35.6 48.9Q37 42.1 37.8 31.1ZM35.6 48.9Q37.2 53.9 40.5 50.6Q36.8 55 35.6 48.9ZM62.2 31.1Q62 42.3 64.4 48.9Q63 42.1 62.2 31.1ZM64.4 48.9Q62.8 53.9 59.5 50.6Q63.2 55 64.4 48.9Z"}
        - {use: playing-face, height: fill}
    - {unless: $image, use: playing-jack-hat, height: fill}
    - {if: $image, use: playing-jack-hat, at: [0, 0], width: 100%, height: 85%}
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M84.7 17.8L87.3 17.8L87.3 100L84.7 100Z"} # halberd
    - {background: "#e4e8ec", border: 0.35%, border-color: $line, shape: "M86 3.3Q90 12.2 87.3 18.9L87.3 25.6Q91 25.6 93 20Q99 31.1 93 42.2Q91 35.6 87.3 35.6L84.7 35.6L84.7 33.3L77 30.6L84.7 27.2L84.7 18.9Q82 12.2 86 3.3Z"}
    - {background: "#f8dfc2", border: 0.35%, border-color: $line, shape: "M81.5 74.4Q81.5 72.8 83.5 72.8L88.5 72.8Q90.5 72.8 90.5 75.6L90.5 81.1Q90.5 83.3 87.5 83.3L83.5 83.3Q81.5 83.3 81.5 81.1Z"} # hand
    - {background: $line, shape: "M81.5 75.4Q84.5 74.9 87.5 75.4Q84.5 75.9 81.5 75.4ZM81.5 78Q84.5 77.5 87.5 78Q84.5 78.5 81.5 78ZM81.5 80.6Q84.5 80.1 87.5 80.6Q84.5 81.1 81.5 80.6Z"}

playing-jack-hat:
  layers:
    - {background: "#fffdf6", border: 0.35%, border-color: $line, shape: "M53 20C54 6.7 65 1.1 77 4.4Q73 5.6 74 7.8Q69 8.9 70 11.7Q65 12.2 65 15.6Q59 16.7 53 20Z"} # feather
    - {background: $line, shape: "M54 18.9Q60.7 6.1 73 5.3Q61.3 7.2 54 18.9Z"}
    - {background: $robe, border: 0.35%, border-color: $line, shape: "M38 26.7C27 23.3 29 13.3 41 11.7C50 8.9 62 12.2 66 17.8Q68 24.4 62 26.7Z"}
    - {background: $gold, shape: "M35 15.6Q35.7 19.4 40 23.3Q34.3 20.6 35 15.6ZM43 12.8Q42.9 17.5 45 22.2Q41.1 18 43 12.8ZM51 12.2Q50.9 16.7 51 22.2Q49.1 16.7 51 12.2Z"}
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M50 22.2Q43 22.2 37.3 24.4L38.3 29.4Q44 27.3 50 27.3Q56 27.3 61.7 29.4L62.7 24.4Q57 22.2 50 22.2Z"}
    - {background: $red, border: 0.35%, border-color: $line, shape: "M55.4 22.2C55.4 20.6 56.6 19.3 58 19.3C59.4 19.3 60.6 20.6 60.6 22.2C60.6 23.8 59.4 25.1 58 25.1C56.6 25.1 55.4 23.8 55.4 22.2Z"}

playing-joker:
  layers:
    - {background: $robe, border: 0.35%, border-color: $line, shape: "M50 57.8C38 57.8 24 61.1 15 68.9C7 75.6 4 87.8 3 100L50 100L97 100C96 87.8 93 75.6 85 68.9C76 61.1 62 57.8 50 57.8Z"}
    - {background: $lining, border: 0.35%, border-color: $line, shape: "M50 57.8C62 57.8 76 61.1 85 68.9C93 75.6 96 87.8 97 100L50 100Z"}
    - {background: $gold, shape: "M14 85.6L18 92.2L14 98.9L10 92.2ZM22 85.6L26 92.2L22 98.9L18 92.2ZM30 85.6L34 92.2L30 98.9L26 92.2ZM38 85.6L42 92.2L38 98.9L34 92.2ZM46 85.6L50 92.2L46 98.9L42 92.2ZM18 72.2L22 78.9L18 85.6L14 78.9ZM86 85.6L82 92.2L86 98.9L90 92.2ZM78 85.6L74 92.2L78 98.9L82 92.2ZM70 85.6L66 92.2L70 98.9L74 92.2ZM62 85.6L58 92.2L62 98.9L66 92.2ZM54 85.6L50 92.2L54 98.9L58 92.2ZM82 72.2L78 78.9L82 85.6L86 78.9Z"}
    - {background: "#fffdf6", border: 0.35%, border-color: $line, shape: "M50 54.4L40 55.6Q28 57.8 19 67.8Q27 66.7 33 67.8Q30 73.3 30 78.9Q37 73.3 43 71.1Q46 77.8 50 83.3Q54 77.8 57 71.1Q63 73.3 70 78.9Q70 73.3 67 67.8Q73 66.7 81 67.8Q72 57.8 60 55.6L50 54.4Z"}
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M47.8 83.3C47.8 82 48.8 80.9 50 80.9C51.2 80.9 52.2 82 52.2 83.3C52.2 84.7 51.2 85.8 50 85.8C48.8 85.8 47.8 84.7 47.8 83.3ZM16.8 68.3C16.8 67 17.8 65.9 19 65.9C20.2 65.9 21.2 67 21.2 68.3C21.2 69.7 20.2 70.8 19 70.8C17.8 70.8 16.8 69.7 16.8 68.3ZM27.8 79.4C27.8 78.1 28.8 77 30 77C31.2 77 32.2 78.1 32.2 79.4C32.2 80.8 31.2 81.9 30 81.9C28.8 81.9 27.8 80.8 27.8 79.4ZM83.2 68.3C83.2 67 82.2 65.9 81 65.9C79.8 65.9 78.8 67 78.8 68.3C78.8 69.7 79.8 70.8 81 70.8C82.2 70.8 83.2 69.7 83.2 68.3ZM72.2 79.4C72.2 78.1 71.2 77 70 77C68.8 77 67.8 78.1 67.8 79.4C67.8 80.8 68.8 81.9 70 81.9C71.2 81.9 72.2 80.8 72.2 79.4Z"}
    - {if: $image, use: playing-photo}
    - unless: $image
      height: fill
      layers:
        - {background: $gold, border: 0.35%, border-color: $line, shape: "M50 22.2L37 24.4Q33 46.7 42 56.7Q46 60 50 60Q54 60 58 56.7Q67 46.7 63 24.4L50 22.2Z"}
        - {use: playing-face, height: fill}
        - {background: "#fffdf6", border: 0.35%, border-color: $red, shape: "M50 47.3Q47 47.3 44.3 45.6Q46 51.8 50 51.8Q54 51.8 55.7 45.6Q53 47.3 50 47.3Z"} # grin
    - {unless: $image, use: playing-joker-hat, height: fill}
    - {if: $image, use: playing-joker-hat, at: [0, 0], width: 100%, height: 85%}
    - {background: $red, border: 0.35%, border-color: $line, shape: "M79.8 15.6C79.8 13 81.7 10.9 84 10.9C86.3 10.9 88.2 13 88.2 15.6C88.2 18.1 86.3 20.2 84 20.2C81.7 20.2 79.8 18.1 79.8 15.6ZM77.8 47.8C77.8 45.2 79.7 43.1 82 43.1C84.3 43.1 86.2 45.2 86.2 47.8C86.2 50.3 84.3 52.4 82 52.4C79.7 52.4 77.8 50.3 77.8 47.8Z"} # juggling balls
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M85.8 31.1C85.8 28.5 87.7 26.4 90 26.4C92.3 26.4 94.2 28.5 94.2 31.1C94.2 33.7 92.3 35.8 90 35.8C87.7 35.8 85.8 33.7 85.8 31.1Z"}

playing-joker-hat:
  layers:
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M42 24.4C41 13.3 46 4.4 56 3.3Q52 10 58 24.4Z"}
    - {background: $robe, border: 0.35%, border-color: $line, shape: "M37.5 27.8C36 20 31 18.9 26 27.8C24 8.9 44 5.6 50 24.4Z"}
    - {background: $lining, border: 0.35%, border-color: $line, shape: "M62.5 27.8C64 20 69 18.9 74 27.8C76 8.9 56 5.6 50 24.4Z"}
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M50 23.3Q43 22.2 37 25L38 30Q44 27.3 50 29.4Q56 27.3 62 30L63 25Q57 22.2 50 23.3Z"}
    - {background: $gold, border: 0.35%, border-color: $line, shape: "M23.8 30C23.8 28.7 24.8 27.6 26 27.6C27.2 27.6 28.2 28.7 28.2 30C28.2 31.3 27.2 32.4 26 32.4C24.8 32.4 23.8 31.3 23.8 30ZM76.2 30C76.2 28.7 75.2 27.6 74 27.6C72.8 27.6 71.8 28.7 71.8 30C71.8 31.3 72.8 32.4 74 32.4C75.2 32.4 76.2 31.3 76.2 30ZM55.9 4C55.9 2.7 56.8 1.7 58 1.7C59.2 1.7 60.1 2.7 60.1 4C60.1 5.3 59.2 6.3 58 6.3C56.8 6.3 55.9 5.3 55.9 4Z"}

# The same either way up, within a plain margin that hides a crooked cut.
playing-back:
  background: paper
  mirror: false
  padding: 4mm
  layers:
    - {background: accent, radius: 2mm}
    - height: fill
      padding: 2.2%
      layers:
        - border: 0.7%
          border-color: "#dcab45"
          radius: 1mm
          tile: {width: 6mm, height: 6mm, layers: [{opacity: 0.25, background: ink, shape: "M50 23L77 50L50 77L23 50Z"}, {opacity: 0.5, border: 0.15mm, border-color: paper, shape: "M50 0Q50 50 100 50Q100 0 50 0ZM100 50Q50 50 50 100Q100 100 100 50ZM50 100Q50 50 0 50Q0 100 50 100ZM0 50Q50 50 50 0Q0 0 0 50Z"}, {background: "#dcab45", shape: "M50 41L59 50L50 59L41 50Z"}]}
        - {use: playing-corners}
        - {use: playing-corners, rotate: 180}
    - height: fill
      align: center
      valign: middle
      column:
        - {use: playing-rosette, width: 27%, with: {half: 12%}}
        - {use: playing-rosette, width: 74%, with: {half: 32.5%}}
        - {use: playing-rosette, width: 27%, with: {half: 12%}}

playing-corners:
  height: fill
  column:
    - row: [{use: playing-fan}, {width: fill}, {use: playing-fan, flip: horizontal}]

playing-fan:
  width: 24%
  row:
    - {padding: [10%, 0]}
    - width: fill
      layers:
        - {background: ink, border: 0.6%, border-color: "#dcab45", shape: "M0 0L100 0C100 55 55 100 0 100Z"}
        - {background: paper, shape: "M30.1 8.1Q71.4 -0.6 87.4 17.2Q66.7 29.2 30.1 8.1ZM27.5 16Q69.6 20.5 79.3 42.4Q55.9 47.4 27.5 16ZM22.7 22.7Q61.3 39.9 63.7 63.7Q39.9 61.3 22.7 22.7ZM16 27.5Q47.4 55.9 42.4 79.3Q20.5 69.6 16 27.5ZM8.1 30.1Q29.2 66.7 17.2 87.4Q-0.6 71.4 8.1 30.1Z"}
        - {background: "#dcab45", shape: "M0 0L25 0C25 14 14 25 0 25Z"}

playing-rosette:
  row:
    - {padding: [$half, 0]}
    - width: fill
      layers:
        - {background: paper, shape: "M56.1 3.9Q63.8 -1.7 67.8 7Q76.8 3.7 78.3 13.1Q87.8 12.2 86.9 21.7Q96.3 23.2 93 32.2Q101.7 36.2 96.1 43.9Q103.5 50 96.1 56.1Q101.7 63.8 93 67.8Q96.3 76.7 86.9 78.3Q87.8 87.8 78.3 86.9Q76.8 96.3 67.8 93Q63.8 101.7 56.1 96.1Q50 103.5 43.9 96.1Q36.2 101.7 32.2 93Q23.3 96.3 21.7 86.9Q12.2 87.8 13.1 78.3Q3.7 76.8 7 67.8Q-1.7 63.8 3.9 56.1Q-3.5 50 3.9 43.9Q-1.7 36.2 7 32.2Q3.7 23.2 13.1 21.7Q12.2 12.2 21.7 13.1Q23.2 3.7 32.2 7Q36.2 -1.7 43.9 3.9Q50 -3.5 56.1 3.9Z"}
        - {background: ink, border: 0.6%, border-color: "#dcab45", shape: "M5 50C5 25.2 25.2 5 50 5C74.8 5 95 25.2 95 50C95 74.8 74.8 95 50 95C25.2 95 5 74.8 5 50Z"}
        - {background: "#dcab45", shape: "M54.5 27.4Q48.8 17.1 58 9.8Q63.7 20.1 54.5 27.4ZM62.8 30.9Q61.5 19.2 72.8 15.9Q74.1 27.6 62.8 30.9ZM69.1 37.2Q72.4 25.9 84.1 27.2Q80.8 38.5 69.1 37.2ZM72.6 45.5Q79.9 36.3 90.2 42Q82.9 51.2 72.6 45.5ZM72.6 54.5Q82.9 48.8 90.2 58Q79.9 63.7 72.6 54.5ZM69.1 62.8Q80.8 61.5 84.1 72.8Q72.4 74.1 69.1 62.8ZM62.8 69.1Q74.1 72.4 72.8 84.1Q61.5 80.8 62.8 69.1ZM54.5 72.6Q63.7 79.9 58 90.2Q48.8 82.9 54.5 72.6ZM45.5 72.6Q51.2 82.9 42 90.2Q36.3 79.9 45.5 72.6ZM37.2 69.1Q38.5 80.8 27.2 84.1Q25.9 72.4 37.2 69.1ZM30.9 62.8Q27.6 74.1 15.9 72.8Q19.2 61.5 30.9 62.8ZM27.4 54.5Q20.1 63.7 9.8 58Q17.1 48.8 27.4 54.5ZM27.4 45.5Q17.1 51.2 9.8 42Q20.1 36.3 27.4 45.5ZM30.9 37.2Q19.2 38.5 15.9 27.2Q27.6 25.9 30.9 37.2ZM37.2 30.9Q25.9 27.6 27.2 15.9Q38.5 19.2 37.2 30.9ZM45.5 27.4Q36.3 20.1 42 9.8Q51.2 17.1 45.5 27.4Z"}
        - {background: paper, shape: "M50 38Q38.7 24.5 50 11Q61.3 24.5 50 38ZM58.5 41.5Q60 24 77.6 22.4Q76 40 58.5 41.5ZM62 50Q75.5 38.7 89 50Q75.5 61.3 62 50ZM58.5 58.5Q76 60 77.6 77.6Q60 76 58.5 58.5ZM50 62Q61.3 75.5 50 89Q38.7 75.5 50 62ZM41.5 58.5Q40 76 22.4 77.6Q24 60 41.5 58.5ZM38 50Q24.5 61.3 11 50Q24.5 38.7 38 50ZM41.5 41.5Q24 40 22.4 22.4Q40 24 41.5 41.5Z"}
        - {background: accent, border: 0.25%, border-color: paper, shape: "M55.4 37.1Q51.2 24 63.4 17.7Q67.5 30.7 55.4 37.1ZM62.9 44.6Q69.3 32.5 82.3 36.6Q76 48.8 62.9 44.6ZM62.9 55.4Q76 51.2 82.3 63.4Q69.3 67.5 62.9 55.4ZM55.4 62.9Q67.5 69.3 63.4 82.3Q51.2 76 55.4 62.9ZM44.6 62.9Q48.8 76 36.6 82.3Q32.5 69.3 44.6 62.9ZM37.1 55.4Q30.7 67.5 17.7 63.4Q24 51.2 37.1 55.4ZM37.1 44.6Q24 48.8 17.7 36.6Q30.7 32.5 37.1 44.6ZM44.6 37.1Q32.5 30.7 36.6 17.7Q48.8 24 44.6 37.1Z"}
        - {background: accent, shape: "M50 34Q43.7 26.5 50 19Q56.3 26.5 50 34ZM61.3 38.7Q62.2 28.9 71.9 28.1Q71.1 37.8 61.3 38.7ZM66 50Q73.5 43.7 81 50Q73.5 56.3 66 50ZM61.3 61.3Q71.1 62.2 71.9 71.9Q62.2 71.1 61.3 61.3ZM50 66Q56.3 73.5 50 81Q43.7 73.5 50 66ZM38.7 61.3Q37.8 71.1 28.1 71.9Q28.9 62.2 38.7 61.3ZM34 50Q26.5 56.3 19 50Q26.5 43.7 34 50ZM38.7 38.7Q28.9 37.8 28.1 28.1Q37.8 28.9 38.7 38.7Z"}
        - {background: "#dcab45", shape: "M53.8 40.8Q62.7 37.3 59.2 46.2Q68 50 59.2 53.8Q62.7 62.7 53.8 59.2Q50 68 46.2 59.2Q37.3 62.7 40.8 53.8Q32 50 40.8 46.2Q37.3 37.3 46.2 40.8Q50 32 53.8 40.8Z"}
        - {background: ink, shape: "M42.5 50C42.5 45.9 45.9 42.5 50 42.5C54.1 42.5 57.5 45.9 57.5 50C57.5 54.1 54.1 57.5 50 57.5C45.9 57.5 42.5 54.1 42.5 50Z"}
        - {background: paper, shape: "M50 44L51.4 48.6L56 50L51.4 51.4L50 56L48.6 51.4L44 50L48.6 48.6Z"}
