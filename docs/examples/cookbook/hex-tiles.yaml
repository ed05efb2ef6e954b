theme:
  fonts: {body: alegreya-sc}
sets:
  lands:
    size: 50mm hex
    front: land
    copies: 4
    cards:
      - {name: Forest, icon: pine-tree, light: "#d5e8bd", dark: "#2f5a33"}
      - {name: Fields, icon: wheat, light: "#f8e7ac", dark: "#7a5410"}
      - {name: Harbour, icon: anchor, light: "#c9e4f0", dark: "#1d4f70"}
templates:
  land:
    background: "radial-gradient(white, $light 60%)"
    color: $dark
    border: 1.5mm
    padding: safe
    gap: 1mm
    align: center
    valign: middle
    column:
      - {icon: $icon, width: 21mm}
      - {text: $name, size: 14pt, bold: true}
