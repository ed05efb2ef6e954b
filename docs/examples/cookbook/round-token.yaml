size: 30mm round
sets:
  coins:
    front: coin
    back: coin
    cards:
      - {value: 1, light: "#f0b88a", dark: "#8a4520"}
      - {value: 5, light: "#f1f3f6", dark: "#566270"}
      - {value: 10, light: "#ffe58f", dark: "#8f6200"}
templates:
  coin:
    background: $dark
    padding: 2.5mm
    layers:
      - height: fill
        radius: 50%
        background: "radial-gradient(white, $light 70%)"
        color: $dark
        align: center
        valign: middle
        column:
          - {icon: crown, width: 7mm}
          - {text: $value, font: noto-sans, size: 26pt, line-height: 1, bold: true}
