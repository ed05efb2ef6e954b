theme:
  fonts: {body: alegreya, display: playfair-display}
  colors: {paper: "#fbf5e6", accent: "#27406b"}
sets:
  chapters:
    front: chapter
    cards:
      - name: The Harbour
        icon: anchor
        text: The last ferry has gone, and the harbour master is nowhere to be found. A lantern is still burning in her office, where a ledger lies open at a page that someone has torn in half. If you have the brass key, go on to the lighthouse.
      - name: The Lighthouse
        icon: lighthouse
        text: Two hundred steps wind up into the dark. At the top the great lamp is cold, and wet footprints cross the floor to the balcony, but none come back. Each player may search once. Whoever finds the torn page reads it aloud to the others.
      - name: The Wreck
        icon: ship-wreck
        text: At low tide the ribs of the old ship stand clear of the water. Something has been dragged across the sand towards them, and not long ago. You have three turns before the sea returns, so decide together who will go and who will watch.
templates:
  chapter:
    background: paper
    padding: 6mm
    gap: 2.5mm
    column:
      - {icon: $icon, width: fill, height: 16mm, color: accent}
      - {text: $name, font: display, size: 15pt, bold: true, color: accent, align: center}
      - {height: 0.3mm, background: accent}
      - {text: $text, height: fill, size: 12pt, min-size: 9pt, align: justify, hyphenate: true}
