theme:
  colors: {ink: "#22202b"}
sets:
  colours:
    print: false
    cards:
      red: {name: Ember, tint: "#c8372d", icon: flame}
      blue: {name: Tide, tint: "#1f66b0", icon: big-wave}
      green: {name: Grove, tint: "#2c7a43", icon: oak-leaf}
  numbers:
    front: number
    generate:
      - {for: {number: 1..9, colour: colours}, name: $colour $number}
templates:
  corner:
    {width: 9mm, align: center, color: white,
     column: [{text: $number, size: 20pt, bold: true}, {icon: $colour.icon, width: 6mm}]}
  number:
    background: $colour.tint
    font: noto-sans
    padding: safe
    column:
      - row: [{use: corner}]
      - height: fill
        align: center
        valign: middle
        column:
          - {width: 42mm, height: 42mm, shape: ellipse, background: white, text: $number,
             size: 72pt, bold: true, color: $colour.tint, align: center, valign: middle}
      - {align: right, row: [{use: corner, rotate: 180}]}
