theme:
  colors: {paper: "#f9f4e8"}
  fonts: {body: alegreya, display: alegreya-sc}
sets:
  guilds:
    print: false
    cards:
      smiths: {name: The Smiths, tint: "#8a3b1e", crest: anvil, motto: Strike while it is hot.}
      sailors: {name: The Sailors, tint: "#1d4f73", crest: anchor, motto: Any port will do.}
  workers:
    front: worker
    fields: {guild: guilds}
    cards:
      - {name: Apprentice, guild: smiths, text: Gain **1** iron.}
      - {name: Armourer, guild: smiths, text: Trade **2** iron for a shield.}
      - {name: Pilot, guild: sailors, text: Move a ship **2** ports.}
templates:
  worker:
    background: paper
    align: center
    column:
      - {width: fill, height: 50mm, padding: 6mm, gap: 2mm, background: $guild.tint, color: paper, valign: middle,
         column: [{icon: $guild.crest, width: 27mm}, {text: $guild.name, font: display, size: 11pt}]}
      - {text: $name, padding: [4mm, 5mm, 1mm], font: display, size: 17pt, color: $guild.tint}
      - {text: $text, height: fill, padding: [0, 5mm], size: 11pt}
      - {text: $guild.motto, padding: [0, 5mm, 5mm], size: 9pt, italic: true, color: $guild.tint}
