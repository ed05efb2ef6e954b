# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: Tờ $n/$total
actual-size: In đúng kích thước thật
flip-long-edge: Lật theo cạnh dài
flip-short-edge: Lật theo cạnh ngắn
single-sided: In một mặt
fold-line: Gấp theo đường nét đứt
ruler: 50 mm
icon-credit: "Biểu tượng: Lorc, Delapouite và cộng sự, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: " và "
contents: Mục lục
credits: Ghi công
font-credit: "Phông chữ: $fonts, theo giấy phép SIL Open Font License 1.1"
made-with: Làm bằng pnpress
players: Số người
fact-players: $n người chơi
fact-age: $n tuổi
fact-age-from: Từ $n tuổi
fact-minutes: $n phút
copies-each: $names (mỗi loại $n)
designs: $n loại
tip: Mẹo
example: Ví dụ
note: Lưu ý
setup-always: Luôn có
setup-each: mỗi người $n
setup-copies: $n × $name
setup-some: $n $name
setup-more: thêm $n lá tùy chọn
setup-dealt: Số lá mỗi người
setup-center: Ở giữa bàn
setup-note: $cards ($note)
