# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: Bogen $n von $total
actual-size: In tatsächlicher Größe drucken
flip-long-edge: An langer Kante wenden
flip-short-edge: An kurzer Kante wenden
single-sided: Einseitig drucken
fold-line: An der gestrichelten Linie falten
cut-tiles: Jede gerade Linie ganz durchschneiden, die schrägen zuletzt.
poster-join: Links und oben an den durchgezogenen Linien schneiden und über die gepunkteten Linien kleben
ruler: 50 mm
icon-credit: "Symbole: Lorc, Delapouite und Mitwirkende, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: " und "
contents: Inhalt
credits: Impressum
font-credit: "Schriften: $fonts, unter der SIL Open Font License 1.1"
made-with: Erstellt mit pnpress
shuffle: Mischen
players: Personen
fact-players: $n Spieler
fact-age: "Alter: $n"
fact-age-from: "Alter: $n+"
fact-minutes: $n Min.
copies-each: $names (je $n)
designs: "Motive: $n"
tip: Tipp
example: Beispiel
note: Hinweis
setup-always: Immer
setup-each: $n pro Person
setup-copies: $n × $name
setup-some: $n × $name
setup-more: $n weitere nach Wahl
setup-dealt: Karten pro Person
setup-center: In der Mitte
setup-note: $cards ($note)
guide-title: Was drucken, und wie
guide-choose: Einen Ordner wählen
guide-folders: Jeder enthält dasselbe Spiel. Wähle dein Papierformat, in Farbe oder tintensparend.
guide-color: Farbe
guide-low-ink: Tintensparend
guide-print: Drucken und basteln
guide-scale: Wähle im Druckdialog „Tatsächliche Größe“ oder 100 %, nie „An Seite anpassen“. Drucke zuerst einen Probebogen.
guide-sheets: Bögen
guide-both-sides: Beidseitig drucken
guide-by-hand: "Beidseitig von Hand: Drucke zuerst die Vorderseiten und lege die Bögen dann für die Rückseiten wieder ein."
guide-cut: Nimm dickes Papier. Schneide von vorn entlang der Marken.
guide-fold: Falte an der gestrichelten Linie, mit dem Druck nach außen. Klebe die Hälften zusammen, lass sie trocknen und schneide entlang der Marken.
guide-sleeves: Schneide Vorder- und Rückseiten aus und stecke jedes Paar in eine Hülle.
guide-standee: Schneide jede Figur als Streifen aus und falte die gestrichelten Linien. Klebe beide Seiten zusammen und spreize die Füße.
guide-poster: Beginne mit Bogen A1. Schneide jeden weiteren links und oben an den durchgezogenen Linien ab und klebe ihn so auf, dass er die gepunkteten Linien gerade verdeckt. Schneide zuletzt das Ganze aus.
guide-booklet: Regelheft
guide-booklet-steps: Lass die Bögen in ihrer Reihenfolge. Falte sie mittig, mit dem Titel nach außen, und hefte sie im Falz.
guide-rules: Regeln für den Bildschirm
guide-rules-steps: Dieselben Regeln in Lesereihenfolge. Du musst sie nicht drucken.
guide-box: Schachtel
guide-box-steps: Nimm Karton. Schneide die durchgezogenen Linien und falte die gestrichelten. Klebe jede schraffierte Lasche hinter die Seite mit ihrer Nummer.
