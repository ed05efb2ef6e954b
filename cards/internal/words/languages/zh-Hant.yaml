# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: 第 $n 張，共 $total 張
actual-size: 請以實際大小列印
flip-long-edge: 長邊翻頁
flip-short-edge: 短邊翻頁
single-sided: 單面列印
fold-line: 沿虛線對摺
cut-tiles: 沿每條直線從頭裁到尾，斜線最後裁。
poster-join: 沿左側和上方的實線裁切，再蓋住點線黏貼
ruler: 50 公釐
icon-credit: 圖示：Lorc、Delapouite 等人，game-icons.net，CC BY 3.0
list-separator: 、
list-and: 和
contents: 目錄
credits: 製作與致謝
font-credit: 字型：$fonts，採 SIL Open Font License 1.1 授權
made-with: 以 pnpress 製作
shuffle: 洗牌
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
guide-title: 列印與製作指南
guide-choose: 選擇一個資料夾
guide-folders: 每個資料夾都是同一款遊戲。請依紙張大小，選擇彩色版或省墨版。
guide-color: 彩色
guide-low-ink: 省墨
guide-print: 列印並組裝
guide-scale: 在列印對話框中選擇「實際大小」或 100%，不要選「符合頁面」。請先試印一張。
guide-sheets: 張數
guide-both-sides: 雙面列印
guide-by-hand: 若要手動雙面列印，請先印正面，再把紙放回紙匣印背面。
guide-cut: 請用厚紙。從正面沿裁切標記裁開。
guide-fold: 沿虛線對摺，圖案朝外。將兩半黏合，晾乾後沿標記裁開。
guide-sleeves: 剪下正面與背面，每一對放進同一個牌套。
guide-standee: 將每個立牌整條剪下，沿虛線摺疊。兩面背對背黏合，並展開底座。
guide-poster: 從 A1 那張開始。其餘各張沿左側與上方的實線裁開，黏上時剛好蓋住相鄰紙張的點線。最後沿外框裁切。
guide-booklet: 規則書
guide-booklet-steps: 保持紙張順序，封面朝外對摺，並在摺線上裝訂。
guide-rules: 螢幕版規則
guide-rules-steps: 內容相同，依閱讀順序排列，不必列印。
guide-box: 牌盒
guide-box-steps: 請用卡紙。沿實線剪開，沿虛線摺疊。將每個斜線黏貼邊黏到同號盒面的內側。
