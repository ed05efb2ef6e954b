title: Mansion
sets:
  cards:
    cards:
      - {name: First card}
