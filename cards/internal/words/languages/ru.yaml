# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: Лист $n из $total
actual-size: Печать в реальном размере
flip-long-edge: Переворот по длинному краю
flip-short-edge: Переворот по короткому краю
single-sided: Односторонняя печать
fold-line: Согните по пунктиру
cut-tiles: Режьте по каждой прямой от края до края, по наклонным — в конце.
poster-join: Обрежьте по сплошным линиям слева и сверху и наклейте поверх пунктира
ruler: 50 мм
icon-credit: "Значки: Lorc, Delapouite и другие, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: " и "
contents: Содержание
credits: Над игрой работали
font-credit: "Шрифты: $fonts, по лицензии SIL Open Font License 1.1"
made-with: Сделано в pnpress
shuffle: Перемешать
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
guide-title: Что печатать и как
guide-choose: Выберите одну папку
guide-folders: "В каждой одна и та же игра. Выберите формат своей бумаги: в цвете или с экономией чернил."
guide-color: В цвете
guide-low-ink: Экономия чернил
guide-print: Напечатайте и соберите
guide-scale: В окне печати выберите «Реальный размер» или 100 %, а не «По размеру страницы». Сначала напечатайте один лист.
guide-sheets: Листы
guide-both-sides: Двусторонняя печать
guide-by-hand: Для двусторонней печати вручную сначала напечатайте лицевые стороны, затем верните листы в лоток и напечатайте обороты.
guide-cut: Возьмите плотную бумагу. Режьте с лицевой стороны по меткам.
guide-fold: Согните по пунктиру рисунком наружу. Склейте половины, дайте высохнуть и разрежьте по меткам.
guide-sleeves: Вырежьте лицевые стороны и рубашки и вложите каждую пару в один протектор.
guide-standee: Вырежьте каждую фигурку одной полосой и согните по пунктиру. Склейте обе стороны, а подставки разведите.
guide-poster: Начните с листа A1. Остальные обрежьте по сплошным линиям слева и сверху и приклейте так, чтобы они едва закрыли точечные линии соседних. В конце обрежьте всё по контуру.
guide-booklet: Буклет правил
guide-booklet-steps: Сохраните порядок листов. Согните их пополам обложкой наружу и скрепите по сгибу.
guide-rules: Правила для экрана
guide-rules-steps: Те же правила в порядке чтения. Печатать их не нужно.
guide-box: Коробка
guide-box-steps: Возьмите картон. Режьте по сплошным линиям, сгибайте по пунктирным. Приклейте каждый заштрихованный клапан за стенкой с его номером.
