// The cards of deck.yaml: nine to an A4 sheet, with crop marks, and backs for a long-edge flip.
#set page(paper: "a4", margin: (x: 10.5mm, y: 16.5mm))
#set text(font: sys.inputs.font, lang: sys.inputs.lang, size: 9pt)

#let card(..style, body) = box(width: 63mm, height: 88mm, ..style, body)
#let face(row) = card(inset: 3.5mm, box(
  width: 100%, height: 100%, radius: 2.5mm, stroke: 1mm + rgb(row.color), inset: (x: 2.5mm, y: 3.5mm),
  stack(
    box(width: 100%, height: 8mm, align(center, text(size: 12pt, weight: "bold", row.title))),
    align(center, image("icons/" + row.icon + ".svg", height: 20mm)),
    3mm,
    row.body,
  ),
))
#let reverse = card(fill: rgb("#24577a"), align(center + horizon, text(size: 20pt, weight: "bold", fill: white)[Deck]))
#let crop-marks = for cut in range(4) {
  for dy in (-7mm, 266mm) { place(dx: cut * 63mm, dy: dy, line(angle: 90deg, length: 5mm, stroke: 0.1mm)) }
  for dx in (-7mm, 191mm) { place(dx: dx, dy: cut * 88mm, line(length: 5mm, stroke: 0.1mm)) }
}
#let sheet(cards, mirrored: false) = for (slot, body) in cards.enumerate() {
  let column = calc.rem(slot, 3)
  place(dx: 63mm * if mirrored { 2 - column } else { column }, dy: 88mm * calc.div-euclid(slot, 3), body)
}

#for rows in csv("cards.csv", row-type: dictionary).chunks(9) {
  page(crop-marks + sheet(rows.map(face)))
  page(sheet(rows.map(_ => reverse), mirrored: true))
}
