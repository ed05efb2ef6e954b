# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: Folha $n de $total
actual-size: Imprimir em tamanho real
flip-long-edge: Virar na borda longa
flip-short-edge: Virar na borda curta
single-sided: Imprimir em um só lado
fold-line: Dobrar na linha tracejada
cut-tiles: Corte cada linha reta de ponta a ponta, as inclinadas por último.
poster-join: Cortar nas linhas contínuas à esquerda e em cima, e colar sobre as pontilhadas
ruler: 50 mm
icon-credit: "Ícones: Lorc, Delapouite e colaboradores, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: " e "
contents: Índice
credits: Créditos
font-credit: "Fontes: $fonts, sob a licença SIL Open Font License 1.1"
made-with: Feito com pnpress
shuffle: Embaralhar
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
guide-title: O que imprimir e como
guide-choose: Escolha uma pasta
guide-folders: Todas contêm o mesmo jogo. Escolha o tamanho do seu papel, em cores ou com menos tinta.
guide-color: Em cores
guide-low-ink: Pouca tinta
guide-print: Imprima e monte
guide-scale: Ao imprimir, escolha “Tamanho real” ou 100%, nunca “Ajustar à página”. Teste primeiro com uma folha.
guide-sheets: Folhas
guide-both-sides: Imprimir frente e verso
guide-by-hand: Para imprimir os dois lados à mão, imprima primeiro as frentes e recoloque as folhas na bandeja para os versos.
guide-cut: Use papel grosso. Corte pela frente, seguindo as marcas.
guide-fold: Dobre na linha tracejada, com a impressão para fora. Cole as metades, deixe secar e corte nas marcas.
guide-sleeves: Recorte as frentes e os versos e ponha cada par em um protetor.
guide-standee: Recorte cada figura em uma tira e dobre as linhas tracejadas. Cole os dois lados, com as bases abertas.
guide-poster: Comece pela folha A1. Corte as demais nas linhas contínuas da esquerda e de cima, e cole-as cobrindo apenas as linhas pontilhadas vizinhas. Por último, recorte o contorno.
guide-booklet: Livreto de regras
guide-booklet-steps: Mantenha as folhas em ordem. Dobre-as ao meio com a capa para fora e grampeie na dobra.
guide-rules: Regras para a tela
guide-rules-steps: As mesmas regras em ordem de leitura. Não é preciso imprimi-las.
guide-box: Caixa
guide-box-steps: Use papel-cartão. Corte as linhas contínuas e dobre as tracejadas. Cole cada aba hachurada atrás do lado que tem o seu número.
