# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: Tờ $n/$total
actual-size: In đúng kích thước thật
flip-long-edge: Lật theo cạnh dài
flip-short-edge: Lật theo cạnh ngắn
single-sided: In một mặt
fold-line: Gấp theo đường nét đứt
cut-tiles: Cắt hết từng đường thẳng từ đầu đến cuối, đường xiên cắt sau cùng.
poster-join: Cắt theo đường liền ở bên trái và phía trên, rồi dán đè lên đường chấm
ruler: 50 mm
icon-credit: "Biểu tượng: Lorc, Delapouite và cộng sự, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: " và "
contents: Mục lục
credits: Ghi công
font-credit: "Phông chữ: $fonts, theo giấy phép SIL Open Font License 1.1"
made-with: Làm bằng pnpress
shuffle: Xào bài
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
guide-title: In gì và in thế nào
guide-choose: Chọn một thư mục
guide-folders: Thư mục nào cũng là cùng một trò chơi. Hãy chọn khổ giấy của bạn, bản màu hoặc bản ít mực.
guide-color: Bản màu
guide-low-ink: Ít mực
guide-print: In và lắp ráp
guide-scale: Trong hộp thoại in, chọn “Kích thước thật” hoặc 100%, đừng chọn “Vừa trang”. Hãy in thử một tờ trước.
guide-sheets: Số tờ
guide-both-sides: In hai mặt
guide-by-hand: Để in hai mặt thủ công, hãy in các mặt trước, rồi đặt giấy lại vào khay để in mặt sau.
guide-cut: Dùng giấy dày. Cắt từ mặt trước, theo các dấu cắt.
guide-fold: Gấp theo đường nét đứt, mặt in hướng ra ngoài. Dán hai nửa lại, để khô rồi cắt theo dấu.
guide-sleeves: Cắt rời mặt trước và mặt sau, rồi cho mỗi cặp vào một bọc bài.
guide-standee: Cắt mỗi quân thành một dải rồi gấp theo nét đứt. Dán hai mặt áp lưng vào nhau, xòe chân đế ra.
guide-poster: Bắt đầu từ tờ A1. Cắt các tờ còn lại theo nét liền bên trái và phía trên, rồi dán sao cho vừa che đường chấm của tờ bên cạnh. Cuối cùng cắt quanh viền.
guide-booklet: Sách luật
guide-booklet-steps: Giữ đúng thứ tự các tờ. Gấp đôi với bìa ở ngoài, rồi bấm ghim ở nếp gấp.
guide-rules: Luật đọc trên màn hình
guide-rules-steps: Cùng bộ luật, xếp theo thứ tự đọc. Không cần in.
guide-box: Hộp
guide-box-steps: Dùng giấy bìa. Cắt theo nét liền, gấp theo nét đứt. Dán mỗi mép gạch chéo vào sau mặt hộp có cùng số.
