# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: Hoja $n de $total
actual-size: Imprimir a tamaño real
flip-long-edge: Voltear por el borde largo
flip-short-edge: Voltear por el borde corto
single-sided: Imprimir a una cara
fold-line: Doblar por la línea discontinua
ruler: 50 mm
icon-credit: "Iconos: Lorc, Delapouite y colaboradores, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: " y "
contents: Índice
credits: Créditos
font-credit: "Fuentes: $fonts, bajo la licencia SIL Open Font License 1.1"
made-with: Hecho con pnpress
players: Jugadores
fact-players: "Jugadores: $n"
fact-age: "Edad: $n"
fact-age-from: "Edad: $n+"
fact-minutes: $n min
copies-each: $names ($n de cada)
designs: "Tipos: $n"
tip: Consejo
example: Ejemplo
note: Nota
setup-always: Siempre
setup-each: $n por persona
setup-copies: $n × $name
setup-some: $n × $name
setup-more: $n más a elegir
setup-dealt: Cartas por persona
setup-center: En el centro
setup-note: $cards ($note)
