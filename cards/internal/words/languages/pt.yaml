# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: Folha $n de $total
actual-size: Imprimir em tamanho real
flip-long-edge: Virar na borda longa
flip-short-edge: Virar na borda curta
single-sided: Imprimir em um só lado
fold-line: Dobrar na linha tracejada
ruler: 50 mm
icon-credit: "Ícones: Lorc, Delapouite e colaboradores, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: " e "
contents: Índice
credits: Créditos
font-credit: "Fontes: $fonts, sob a licença SIL Open Font License 1.1"
made-with: Feito com pnpress
players: Jogadores
fact-players: "Jogadores: $n"
fact-age: "Idade: $n"
fact-age-from: "Idade: $n+"
fact-minutes: $n min
copies-each: $names ($n de cada)
designs: "Tipos: $n"
tip: Dica
example: Exemplo
note: Nota
setup-always: Sempre
setup-each: $n por pessoa
setup-copies: $n × $name
setup-some: $n × $name
setup-more: mais $n à escolha
setup-dealt: Cartas por pessoa
setup-center: No centro
setup-note: $cards ($note)
