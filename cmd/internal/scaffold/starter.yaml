format: 1
title: TITLE
language: en
size: standard # 63x88mm. "pnpress list" shows the other sizes.

theme:
  colors: {ink: "#26221f", paper: "#fbf6ea", accent: "#8a3324"} # A colour needs its quotes.
  fonts: {body: alegreya, display: playfair-display}

sets:
  items: # A set is a group of cards with one design. Add as many as you like.
    name: Items
    front: basic # Shows name, icon (or image) and text. "table" shows every field.
    back: plain
    copies: 2 # Of each card that does not say.
    cards:
      torch: # The card's id. Its fields are indented under it.
        name: Torch
        icon: torch # "pnpress icons fire" finds more.
        text: Take **no** damage from a dark room.
        copies: 4
      key:
        name: Iron Key
        icon: key
        text: Opens one locked door.
      potion:
        name: Potion
        icon: round-potion
        text: "Drink: regain 2 <hearts>." # Text with a colon or a # needs quotes.
        copies: 3
