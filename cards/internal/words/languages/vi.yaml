sheet: Tờ $n/$total
actual-size: In đúng kích thước thật
flip-long-edge: Lật theo cạnh dài
flip-short-edge: Lật theo cạnh ngắn
ruler: 50 mm
icon-credit: "Biểu tượng: Lorc, Delapouite và cộng sự, game-icons.net, CC BY 3.0"
list-separator: ", "
