# A game of hidden roles. Change a card, or copy one to add another, and build again.
title: Wolves at Dusk

# The accent colours the back, and any card that has no color of its own.
theme:
  colors: {ink: "#231c33", paper: "#f9f1de", accent: "#37479a"}
  fonts: {body: alegreya, display: playfair-display}

sets:
  roles:
    front: role
    back: role-back
    secret: true # pnpress checks that the backs give nothing away
    # Any field may be left out. An image, such as art/seer.jpg, takes the place of the icon,
    # and a focus, such as top, says which part of it to keep in view.
    fields: {name: text, team: text, image: image, icon: icon, focus: list of keyword, text: text, goal: text, flavour: text, color: color}
    cards:
      - name: Werewolf
        copies: 2
        team: The pack
        icon: wolf-head # "pnpress icons wolf" finds others
        color: "#a8232f"
        text: Each night, wake with the pack and **choose a victim**.
        flavour: Such a good neighbour, by day.
        goal: Win when half of those left are wolves.
      - name: Seer
        team: The village
        icon: crystal-ball
        text: Each night, point at a player and **learn their team**.
        flavour: She did warn you.
        goal: Win when the last wolf is gone.
      - name: Villager
        copies: 4
        team: The village
        icon: farmer
        color: "#2f7a55"
        text: Sleep soundly. By day, **argue and vote**.
        goal: Win when the last wolf is gone.
      - name: Jester
        team: Alone
        icon: jester-hat
        color: "#c96a17"
        text: You have no power. **Look guilty**, but not too guilty.
        flavour: Is that fur on my sleeve?
        goal: Win if the village votes you out.
