# A pack of 52 playing cards and two jokers.
title: Playing Cards
size: poker

theme:
  colors: {ink: "#1b2033", paper: "#fffcf3", accent: "#24508f"} # the accent colours the back and the robes
  fonts: {body: alegreya, display: playfair-display}

sets:
  cards:
    front: playing
    back: playing-back
    secret: true
    # One card is made for each suit and rank. Ranks 1, 11, 12 and 13 print as A, J, Q and K.
    generate:
      - for: {suit: [spades, hearts, diamonds, clubs], rank: 1..13}
      - {for: {suit: [red, black]}, rank: Joker}
    # To put someone on a card, give it an image, such as image: grandma.jpg.
    fields: {rank: keyword, suit: keyword, image: image}
