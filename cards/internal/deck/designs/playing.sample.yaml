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
    fields:
      rank: one of A, 1, Ace, 2, Two, 3, Three, 4, Four, 5, Five, 6, Six, 7, Seven, 8, Eight, 9, Nine, 10, T, Ten, J, 11, Jack, Knave, Q, 12, Queen, K, 13, King, Joker
      suit: one of spades, spade, S, ♠, ♤, ♠️, hearts, heart, H, ♥, ♡, ♥️, diamonds, diamond, D, ♦, ♢, ♦️, clubs, club, C, ♣, ♧, ♣️, red, black
      image: image
