# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: Hoja $n de $total
actual-size: Imprimir a tamaño real
flip-long-edge: Voltear por el borde largo
flip-short-edge: Voltear por el borde corto
single-sided: Imprimir a una cara
fold-line: Doblar por la línea discontinua
cut-tiles: Corta cada línea recta de extremo a extremo, las inclinadas al final.
poster-join: Cortar por las líneas continuas de la izquierda y de arriba, y pegar sobre las de puntos
ruler: 50 mm
icon-credit: "Iconos: Lorc, Delapouite y colaboradores, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: " y "
contents: Índice
credits: Créditos
font-credit: "Fuentes: $fonts, bajo la licencia SIL Open Font License 1.1"
made-with: Hecho con pnpress
shuffle: Barajar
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
guide-title: Qué imprimir y cómo
guide-choose: Elige una carpeta
guide-folders: Todas contienen el mismo juego. Elige el tamaño de tu papel, en color o con menos tinta.
guide-color: Color
guide-low-ink: Poca tinta
guide-print: Imprime y monta
guide-scale: Al imprimir, elige «Tamaño real» o 100 %, nunca «Ajustar a la página». Prueba primero con una hoja.
guide-sheets: Hojas
guide-both-sides: Imprimir a doble cara
guide-by-hand: Para imprimir las dos caras a mano, imprime primero los anversos y vuelve a poner las hojas en la bandeja para los reversos.
guide-cut: Usa papel grueso. Corta por el anverso, siguiendo las marcas.
guide-fold: Dobla por la línea discontinua, con lo impreso hacia fuera. Pega las mitades, déjalas secar y corta por las marcas.
guide-sleeves: Recorta los anversos y los reversos, y mete cada pareja en una funda.
guide-standee: Recorta cada figura en una tira y dobla las líneas discontinuas. Pega sus dos caras, con las bases abiertas.
guide-poster: Empieza por la hoja A1. Corta las demás por las líneas continuas de la izquierda y de arriba, y pégalas tapando justo las líneas de puntos vecinas. Al final, recorta el contorno.
guide-booklet: Reglamento
guide-booklet-steps: Mantén las hojas en orden. Dóblalas por la mitad con la portada hacia fuera y grápalas en el pliegue.
guide-rules: Reglas para pantalla
guide-rules-steps: Las mismas reglas en orden de lectura. No hace falta imprimirlas.
guide-box: Caja
guide-box-steps: Usa cartulina. Corta las líneas continuas y dobla las discontinuas. Pega cada pestaña rayada detrás del lado que lleva su número.
