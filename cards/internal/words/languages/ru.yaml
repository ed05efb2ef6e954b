# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: Лист $n из $total
actual-size: Печать в реальном размере
flip-long-edge: Переворот по длинному краю
flip-short-edge: Переворот по короткому краю
single-sided: Односторонняя печать
fold-line: Согните по пунктиру
ruler: 50 мм
icon-credit: "Значки: Lorc, Delapouite и другие, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: " и "
contents: Содержание
credits: Над игрой работали
font-credit: "Шрифты: $fonts, по лицензии SIL Open Font License 1.1"
made-with: Сделано в pnpress
players: Игроки
fact-players: "Игроков: $n"
fact-age: "Возраст: $n"
fact-age-from: "Возраст: $n+"
fact-minutes: $n мин
copies-each: $names (по $n шт.)
designs: "Видов: $n"
tip: Совет
example: Пример
note: Примечание
setup-always: Всегда
setup-each: "каждому: $n"
setup-copies: $name × $n
setup-some: $name × $n
setup-more: ещё $n на выбор
setup-dealt: Карт каждому
setup-center: В центре
setup-note: $cards ($note)
