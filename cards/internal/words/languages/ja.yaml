# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: シート $n / $total
actual-size: 実際のサイズで印刷
flip-long-edge: 長辺とじ
flip-short-edge: 短辺とじ
single-sided: 片面印刷
fold-line: 破線で山折り
ruler: 50 mm
icon-credit: アイコン：Lorc、Delapouite ほか、game-icons.net、CC BY 3.0
list-separator: 、
list-and: 、
contents: 目次
credits: クレジット
font-credit: フォント：$fonts（SIL Open Font License 1.1）
made-with: pnpress で作成
players: 人数
fact-players: $n人
fact-age: 対象年齢 $n
fact-age-from: 対象年齢 $n+
fact-minutes: $n分
copies-each: $names（各$n枚）
designs: 全$n種
tip: ヒント
example: 例
note: 注意
setup-always: 常に使用
setup-each: 1人につき$n
setup-copies: $name × $n
setup-some: $name $n枚
setup-more: ほかに任意の$n枚
setup-dealt: 1人あたりの枚数
setup-center: 中央に置く枚数
setup-note: $cards（$note）
