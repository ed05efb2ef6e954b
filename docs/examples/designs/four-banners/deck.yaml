title: Four Banners
size: poker
theme:
  colors: {Ember: "#b3341c", Grove: "#35793a", Tide: "#2a6fae", Dusk: "#68399a", accent: "#3b3f63", ink: "#221c26", paper: "#f8f0dc"}
  fonts: {body: alegreya, display: alegreya-sc}
  icons:
    E: {icon: ember.svg, color: white, background: Ember}
    G: {icon: oak-leaf, color: white, background: Grove}
    T: {icon: water-drop, color: white, background: Tide}
    D: {icon: moon, color: white, background: Dusk}
  replace: {"{E}": <E>, "{G}": <G>, "{T}": <T>, "{D}": <D>, "~": $name}
  styles:
    keyword: {bold: true}
keywords:
  swift: {name: Swift, reminder: It may attack at once., style: keyword}
  flying: {name: Flying, reminder: Only flyers can block it., style: keyword}
  ward: {name: Ward $value, reminder: Prevent the first $value damage each turn., style: keyword}
  drain: {name: Drain $value, reminder: "When it attacks, gain $value life.", style: keyword}
sets:
  cards:
    design: battle
    cards: cards.csv
    fields: {cost: symbols}
