# Cards to look things up on. Change a card, or copy one to add another, and build again.
title: The Hedge Witch’s Book

theme:
  colors: {ink: "#2b2019", paper: "#fbf4e2", accent: "#1f8074"}
  fonts: {body: alegreya, display: alegreya-sc}

sets:
  spells:
    front: reference
    back: reference-back
    # Any field may be left out. Fields of your own, such as range, are listed in a table.
    fields: {name: text, type: text, level: text, image: image, icon: icon, text: text}
    cards:
      - name: Borrowed Light
        type: Charm
        level: 1
        icon: candle-light # "pnpress icons candle" finds others
        casting: One breath
        range: Touch
        lasts: Until dawn
        text: |-
          Pinch the flame from a candle and carry it in your palm. It lights a small room, and neither wind nor rain can put it out.
          **Give it back by dawn,** or no candle will burn for you for a week.
      - name: Ask the Owl
        type: Divination
        level: 2
        icon: barn-owl
        casting: Ten minutes
        range: One wood
        needs: A mouse, or a sincere apology
        text: |-
          The nearest owl answers **three questions** about what passed by last night. It never lies, but it takes little notice of anything too large to eat.
      - name: Frog’s Holiday
        type: Transformation
        level: 3
        icon: frog-prince
        casting: One rhyme
        range: Ten paces
        lasts: One hour
        # A text that is too long for one card goes on to the next.
        text: |-
          One creature that you can see becomes a frog. It keeps its wits, its voice and its hat. Roll a die:
          1. It is furious, and follows you about.
          2. It can leap over a cottage.
          3. It understands the speech of ponds.
          4. It would rather not change back.
      - name: Feather Step
        type: Charm
        level: 1
        icon: two-feathers
        casting: One hop
        range: Yourself
        lasts: A hundred steps
        text: You weigh as much as a wren. You may cross snow, thin ice or a sleeping giant, and leave no mark. **Beware of the wind.**
