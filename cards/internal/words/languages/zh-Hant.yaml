sheet: 第 $n 張，共 $total 張
actual-size: 請以實際大小列印
flip-long-edge: 長邊翻頁
flip-short-edge: 短邊翻頁
ruler: 50 公釐
icon-credit: 圖示：Lorc、Delapouite 等人，game-icons.net，CC BY 3.0
list-separator: 、
