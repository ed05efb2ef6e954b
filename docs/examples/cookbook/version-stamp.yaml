version: "0.4"
labels: {session: Spring play test}
theme:
  colors: {ink: "#1f2d36", paper: "#f6f1e4", accent: "#1d5c6b"}
sets:
  crew:
    front: sailor
    fields: {icon: icon}
    cards:
      - {name: Lookout, icon: spyglass, text: Look at the top two islands.}
      - {name: Navigator, icon: compass, text: Sail one space against the wind.}
      - {name: Bosun, icon: anchor, text: Your ship ignores the next storm.}
templates:
  sailor:
    background: paper
    padding: safe
    gap: 3mm
    align: center
    column:
      - {text: $name, font: display, size: 18pt, bold: true, color: accent}
      - {icon: $icon, width: 34mm, color: accent}
      - {text: $text, size: 11pt, height: fill, valign: middle}
      - {height: 0.3mm, width: fill, background: accent}
      - width: fill
        size: 7pt
        row:
          - {text: $labels.session, compare: false, width: fill, align: start}
          - {text: v$deck.version, bold: true}
