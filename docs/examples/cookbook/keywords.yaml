theme:
  colors: {ink: "#20281f", paper: "#f5f2e4", accent: "#2f5d3a"}
  fonts: {body: alegreya, display: alegreya-sc}
  styles:
    term: {bold: true, color: accent}
    reminder: {color: "#565c50"}
keywords:
  flying: {name: Flying, reminder: Only fliers can block it., style: term}
  ward: {name: Ward $value, reminder: Prevent the first $value damage each turn., style: term}
sets:
  beasts:
    front: beast
    cards:
      - {name: Barn Owl, icon: barn-owl, text: "[[flying]]"}
      - {name: Old Tortoise, icon: tortoise, text: "[[ward 3]]"}
      - {name: Griffin, icon: griffin-symbol, front: rare, text: "[[flying]], [[ward 2]]\nWhen it lands, draw a card."}
templates:
  beast:
    background: paper
    column:
      - {icon: $icon, width: fill, height: 48mm, padding: 8mm, color: paper,
         background: "radial-gradient(#5c9163, accent 70%)"}
      - {text: $name, padding: [4mm, 6mm, 0], font: display, size: 16pt}
      - {text: $text, padding: [2mm, 6mm], size: 11pt}
  rare: {use: beast, reminders: false}
