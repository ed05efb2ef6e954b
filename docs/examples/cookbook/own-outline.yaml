theme:
  fonts: {body: alegreya-sc}
sets:
  banners:
    size: 65x36mm
    cut: M0 0 H100 L78 50 L100 100 H0 Z
    radius: 1mm
    front: banner
    back: plain
    cards:
      - {name: Wolves, icon: wolf-head, tint: "#33506b"}
      - {name: Stags, icon: stag-head, tint: "#2f5a33"}
      - {name: Lions, icon: lion, tint: "#8a2a24"}
templates:
  banner:
    background: $tint
    color: "#f6e3a8"
    border: 1.2mm
    border-color: "#d9b451"
    padding: safe
    align: center
    valign: middle
    column:
      - {icon: $icon, width: 19mm}
      - {text: $name, size: 15pt, bold: true}
