# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: Bogen $n von $total
actual-size: In tatsächlicher Größe drucken
flip-long-edge: An langer Kante wenden
flip-short-edge: An kurzer Kante wenden
single-sided: Einseitig drucken
fold-line: An der gestrichelten Linie falten
ruler: 50 mm
icon-credit: "Symbole: Lorc, Delapouite und Mitwirkende, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: " und "
contents: Inhalt
credits: Impressum
font-credit: "Schriften: $fonts, unter der SIL Open Font License 1.1"
made-with: Erstellt mit pnpress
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
