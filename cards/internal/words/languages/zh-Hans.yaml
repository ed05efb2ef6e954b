# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: 第 $n 张，共 $total 张
actual-size: 请按实际大小打印
flip-long-edge: 长边翻转
flip-short-edge: 短边翻转
single-sided: 单面打印
fold-line: 沿虚线对折
cut-tiles: 沿每条直线从头裁到尾，斜线最后裁。
poster-join: 沿左侧和上方的实线裁切，再盖住点线粘贴
ruler: 50 毫米
icon-credit: 图标：Lorc、Delapouite 等，game-icons.net，CC BY 3.0
list-separator: 、
list-and: 和
contents: 目录
credits: 制作与致谢
font-credit: 字体：$fonts，采用 SIL Open Font License 1.1 许可
made-with: 使用 pnpress 制作
shuffle: 洗牌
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
guide-title: 打印与制作指南
guide-choose: 选择一个文件夹
guide-folders: 每个文件夹都是同一款游戏。请按纸张大小，选择彩色版或省墨版。
guide-color: 彩色
guide-low-ink: 省墨
guide-print: 打印并组装
guide-scale: 在打印对话框中选择“实际大小”或 100%，不要选“适合页面”。请先试打一张。
guide-sheets: 张数
guide-both-sides: 双面打印
guide-by-hand: 如需手动双面打印，请先打印正面，再把纸放回纸盒打印背面。
guide-cut: 请用厚纸。从正面沿裁切标记裁开。
guide-fold: 沿虚线对折，图案朝外。将两半粘合，晾干后沿标记裁开。
guide-sleeves: 剪下正面与背面，每一对放进同一个牌套。
guide-standee: 将每个立牌整条剪下，沿虚线折叠。两面背对背粘合，并展开底座。
guide-poster: 从 A1 那张开始。其余各张沿左侧与上方的实线裁开，粘上时刚好盖住相邻纸张的点线。最后沿外框裁切。
guide-booklet: 规则书
guide-booklet-steps: 保持纸张顺序，封面朝外对折，并在折线上装订。
guide-rules: 屏幕版规则
guide-rules-steps: 内容相同，按阅读顺序排列，无需打印。
guide-box: 牌盒
guide-box-steps: 请用卡纸。沿实线剪开，沿虚线折叠。将每个斜线粘贴边粘到同号盒面的内侧。
