# A trading-card game. Change a card, or copy one to add another, and build again.
title: Banners of the Vale

# The accent colours the back, and any card that has no color of its own.
theme:
  colors: {ink: "#221c26", paper: "#f8f0dc", accent: "#a3282a"}
  fonts: {body: alegreya, display: alegreya-sc}

sets:
  cards:
    front: battle
    back: battle-back
    # Any field may be left out. An image, such as art/drake.jpg, takes the place of the icon,
    # and a focus, such as top, says which part of it to keep in view.
    fields: {name: text, cost: text, image: image, icon: icon, focus: list of keyword, type: text, text: text, flavour: text, attack: text, defence: text, color: color}
    cards:
      - name: Cinder Drake
        cost: 5
        icon: spiked-dragon-head # "pnpress icons dragon" finds others
        type: Creature · Dragon
        text: "**Flying.** When it arrives, deal 2 damage to every other creature."
        flavour: It only meant to sneeze.
        attack: 5
        defence: 4
      - name: Old Oakheart
        cost: 4
        icon: holy-oak
        color: "#35793a"
        type: Creature · Tree
        text: "**Guard.** At the end of your turn, it heals 1 damage."
        flavour: Still considering last spring’s question.
        attack: 2
        defence: 7
      - name: Frost Wolf
        copies: 2
        cost: 2
        icon: wolf-howl
        color: "#2a6fae"
        type: Creature · Beast
        text: It has **+1 attack** for each other wolf on your side.
        attack: 2
        defence: 2
      - name: Second Sight
        cost: 1
        icon: crystal-ball
        color: "#703c9e"
        type: Spell
        text: Look at your top three cards. Keep one, and put the others back in any order.
        flavour: You knew that you would draw this.
