theme:
  colors: {paper: "#fbf5e6", accent: "#7a2e2a"}
sets:
  aids:
    front: aid
    cards:
      - name: Spells
        spells:
          - "**Blink.** Move to any room that you can see, and take one item with you."
          - "**Charm.** A monster in your room fights on your side until it is wounded."
          - "**Dowse.** Look at the top three treasures, and put them back in any order."
          - "**Ember.** Deal one wound to every monster in a room next to yours."
          - "**Frost.** No one may enter or leave your room until your next turn."
          - "**Gust.** Push a monster two rooms away. It drops whatever it carries."
          - "**Haste.** Take one more action now, and one fewer in your next turn."
          - "**Lull.** Monsters do not wake in this round, whatever noise is made."
          - "**Mend.** Heal two wounds, shared as you like among those in your room."
          - "**Quake.** Turn a room next to yours by a quarter, with all who are in it."
          - "**Scry.** Turn up any room on the table. Its monster stays asleep."
          - "**Thorn.** The next monster that wounds you takes the same wounds."
          - "**Veil.** Monsters pass you by until you attack or open a chest."
          - "**Ward.** Ignore the next trap that you spring, and then discard it."
          - "**Wish.** Cast any spell again that has been cast in this round."
templates:
  aid:
    background: paper
    padding: safe
    gap: 2.5mm
    column:
      - {text: $name, font: display, size: 16pt, bold: true, color: accent, align: center}
      - {height: 0.4mm, background: accent}
      - continue: true
        height: fill
        gap: 2.5mm
        column:
          - {each: $spells, text: $item, size: 10pt, min-size: 9pt}
