title: The Mansion
players: 4-9

setup:
  scene: {name: Crime scene, take: 1, from: rooms, if: $weapons, copies: all}
  evidence: {cards: [$scene.weapons, $scene.clues], copies: all, hidden: true}
  other-rooms:
    name: Other rooms
    take: players - 1
    from: rooms
    if: $weapons
    different: true
    top-up: [east-guest-room, west-guest-room]
  hands: {take: 3 each, from: items}
  identities:
    from: identities
    cards: [secret-lover, illegitimate-child]
    deal: 1 each
    players:
      4:
        - {take: 2, name: children, if: {side: child}}
      5-9:
        - {take: 3, name: children, if: {side: child}}
        - {take: players - 5}

sets:
  rooms:
    copies: 2
    fields: {weapons: list of items, clues: list of items}
    cards:
      master-bedroom: {name: Master Bedroom, weapons: [poison, rope], clues: [pocket-watch, ring]}
      study: {name: Study, weapons: [revolver, candlestick], clues: [pen, will]}
      living-room: {name: Living Room, weapons: [candlestick, rope], clues: [cigar, spectacles]}
      dining-room: {name: Dining Room, weapons: [poison, knife], clues: [wine-glass, spoon]}
      kitchen: {name: Kitchen, weapons: [knife, hammer], clues: [teapot, keys]}
      garden: {name: Garden, weapons: [hammer, revolver], clues: [gloves, watering-can]}
      east-guest-room: Guest Room
      west-guest-room: Guest Room
      garden-guest-room: Garden-View Guest Room
  items:
    copies: 2
    cards: [Poison, Rope, Revolver, Candlestick, Knife, Hammer, Pocket Watch, Ring, Pen, Will, Cigar,
      Spectacles, Wine Glass, Spoon, Teapot, Keys, Gloves, Watering Can]
  identities:
    fields: {side: one of child or visitor}
    cards:
      eldest-child: {name: Eldest Child, side: child}
      indebted-child: {name: Indebted Child, side: child}
      youngest-child: {name: Youngest Child, side: child}
      secret-lover: {name: Secret Lover, side: visitor}
      illegitimate-child: {name: Illegitimate Child, side: visitor}
      detective: {name: Detective, side: visitor}
      lawyer: {name: Lawyer, side: visitor}
      doctor: {name: Doctor, side: visitor}
      gambler: {name: Gambler, side: visitor}
