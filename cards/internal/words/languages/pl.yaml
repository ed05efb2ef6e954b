# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: Arkusz $n z $total
actual-size: Drukuj w rzeczywistym rozmiarze
flip-long-edge: Odwracaj wzdłuż dłuższej krawędzi
flip-short-edge: Odwracaj wzdłuż krótszej krawędzi
single-sided: Drukuj jednostronnie
fold-line: Złóż wzdłuż przerywanej linii
ruler: 50 mm
icon-credit: "Ikony: Lorc, Delapouite i inni, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: " i "
contents: Spis treści
credits: Twórcy
font-credit: "Kroje pisma: $fonts, na licencji SIL Open Font License 1.1"
made-with: Wykonano w programie pnpress
players: Liczba graczy
fact-players: [$n osoba, $n osoby, $n osób]
fact-age: [$n rok, $n lata, $n lat]
fact-age-from: [Od $n roku, Od $n lat, Od $n lat]
fact-minutes: [$n minuta, $n minuty, $n minut]
copies-each: $names (po $n szt.)
designs: [$n rodzaj, $n rodzaje, $n rodzajów]
tip: Wskazówka
example: Przykład
note: Uwaga
setup-always: Zawsze
setup-each: $n na osobę
setup-copies: $n × $name
setup-some: $n $name
setup-more: [jeszcze $n dowolna, jeszcze $n dowolne, jeszcze $n dowolnych]
setup-dealt: Karty na osobę
setup-center: Na środku
setup-note: $cards ($note)
