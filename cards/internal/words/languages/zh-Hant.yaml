# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: 第 $n 張，共 $total 張
actual-size: 請以實際大小列印
flip-long-edge: 長邊翻頁
flip-short-edge: 短邊翻頁
single-sided: 單面列印
fold-line: 沿虛線對摺
ruler: 50 公釐
icon-credit: 圖示：Lorc、Delapouite 等人，game-icons.net，CC BY 3.0
list-separator: 、
list-and: 和
contents: 目錄
credits: 製作與致謝
font-credit: 字型：$fonts，採 SIL Open Font License 1.1 授權
made-with: 以 pnpress 製作
players: 人數
fact-players: $n 人
fact-age: $n 歲
fact-age-from: $n 歲以上
fact-minutes: $n 分鐘
copies-each: $names（每種 $n 份）
designs: 共 $n 種
tip: 提示
example: 範例
note: 注意
setup-always: 必用
setup-each: 每人 $n
setup-copies: $name × $n
setup-some: $name $n 張
setup-more: 另任選 $n 張
setup-dealt: 每人張數
setup-center: 置於中央
setup-note: $cards（$note）
