# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: 第 $n 张，共 $total 张
actual-size: 请按实际大小打印
flip-long-edge: 长边翻转
flip-short-edge: 短边翻转
single-sided: 单面打印
fold-line: 沿虚线对折
ruler: 50 毫米
icon-credit: 图标：Lorc、Delapouite 等，game-icons.net，CC BY 3.0
list-separator: 、
list-and: 和
contents: 目录
credits: 制作与致谢
font-credit: 字体：$fonts，采用 SIL Open Font License 1.1 许可
made-with: 使用 pnpress 制作
players: 人数
fact-players: $n 人
fact-age: $n 岁
fact-age-from: $n 岁以上
fact-minutes: $n 分钟
copies-each: $names（每种 $n 份）
designs: 共 $n 种
tip: 提示
example: 示例
note: 注意
setup-always: 必用
setup-each: 每人 $n
setup-copies: $name × $n
setup-some: $name $n 张
setup-more: 另任选 $n 张
setup-dealt: 每人张数
setup-center: 置于中央
setup-note: $cards（$note）
