title: Masquerade
sets:
  cards:
    cards:
      - {name: First card}
