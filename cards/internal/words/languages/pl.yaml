# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: Arkusz $n z $total
actual-size: Drukuj w rzeczywistym rozmiarze
flip-long-edge: Odwracaj wzdłuż dłuższej krawędzi
flip-short-edge: Odwracaj wzdłuż krótszej krawędzi
single-sided: Drukuj jednostronnie
fold-line: Złóż wzdłuż przerywanej linii
cut-tiles: Tnij każdą prostą linię od końca do końca, ukośne jako ostatnie.
poster-join: Utnij wzdłuż linii ciągłych z lewej i u góry, a potem naklej na linie kropkowane
ruler: 50 mm
icon-credit: "Ikony: Lorc, Delapouite i inni, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: " i "
contents: Spis treści
credits: Twórcy
font-credit: "Kroje pisma: $fonts, na licencji SIL Open Font License 1.1"
made-with: Wykonano w programie pnpress
shuffle: Potasuj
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
guide-title: Co wydrukować i jak
guide-choose: Wybierz jeden folder
guide-folders: W każdym jest ta sama gra. Wybierz format swojego papieru, w kolorze lub z mniejszym zużyciem tuszu.
guide-color: Kolor
guide-low-ink: Mało tuszu
guide-print: Wydrukuj i złóż
guide-scale: W oknie drukowania wybierz „Rozmiar rzeczywisty” lub 100%, nigdy „Dopasuj do strony”. Najpierw wydrukuj jeden arkusz.
guide-sheets: Arkusze
guide-both-sides: Drukuj dwustronnie
guide-by-hand: Aby drukować dwustronnie ręcznie, wydrukuj najpierw awersy, a potem włóż arkusze z powrotem do podajnika i wydrukuj rewersy.
guide-cut: Użyj grubego papieru. Tnij od strony awersów, wzdłuż znaczników.
guide-fold: Złóż wzdłuż przerywanej linii, nadrukiem na zewnątrz. Sklej połówki, poczekaj, aż wyschną, i tnij wzdłuż znaczników.
guide-sleeves: Wytnij awersy i rewersy, a każdą parę włóż do jednej koszulki.
guide-standee: Wytnij każdą figurkę jako pasek i zegnij po liniach przerywanych. Sklej obie strony, a podstawki rozchyl.
guide-poster: Zacznij od arkusza A1. Każdy następny przytnij po liniach ciągłych z lewej i u góry, i przyklej tak, by ledwie zakrył kropkowane linie sąsiadów. Na końcu wytnij całość.
guide-booklet: Instrukcja
guide-booklet-steps: Zachowaj kolejność arkuszy. Złóż je na pół okładką na zewnątrz i zszyj na zgięciu.
guide-rules: Zasady na ekran
guide-rules-steps: Te same zasady w kolejności czytania. Nie trzeba ich drukować.
guide-box: Pudełko
guide-box-steps: Użyj kartonu. Tnij po liniach ciągłych, zginaj po przerywanych. Każdą zakreskowaną zakładkę przyklej za ścianką z jej numerem.
