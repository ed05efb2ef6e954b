title: The Masked Court
players: 2-13

setup:
  characters:
    from: characters
    cards: [judge, bishop, king, queen]
    deal: 1 each
    players:
      2: {cards: [fool, witch], deal: 3 each}
      3: {cards: [fool, witch], deal: 2 each}
      4: {cards: [thief, cheat], center: 2}
      5: {cards: [witch, cheat], center: 1}
      6: [witch, cheat]
      7: [fool, thief, witch]
      8: [fool, witch, peasant, peasant]
      9: [fool, witch, peasant, peasant, cheat]
      10: [fool, witch, peasant, peasant, cheat, spy]
      11: [fool, witch, peasant, peasant, cheat, spy, inquisitor]
      12: [fool, witch, peasant, peasant, cheat, spy, inquisitor, widow]
      13: [fool, witch, peasant, peasant, cheat, spy, inquisitor, widow, thief]
  purses: {take: 6 each, from: coins, worth: $value}
  court: {take: 1, from: court, hidden: true}

sets:
  characters:
    cards:
      judge: Judge
      bishop: Bishop
      king: King
      queen: Queen
      fool: Fool
      thief: Thief
      witch: Witch
      spy: Spy
      peasant: {name: Peasant, copies: 2}
      cheat: Cheat
      inquisitor: Inquisitor
      widow: Widow
  coins:
    fields: {value: number}
    cards:
      one: {value: 1, copies: 30}
      five: {value: 5, copies: 18}
  court:
    cards: [Court]
