sheet: Sheet $n of $total
actual-size: Print at actual size
flip-long-edge: Flip on long edge
flip-short-edge: Flip on short edge
ruler: 50 mm
icon-credit: "Icons: Lorc, Delapouite and contributors, game-icons.net, CC BY 3.0"
list-separator: ", "
