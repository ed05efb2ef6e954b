# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: แผ่นที่ $n จาก $total
actual-size: พิมพ์ตามขนาดจริง
flip-long-edge: พลิกตามขอบด้านยาว
flip-short-edge: พลิกตามขอบด้านสั้น
single-sided: พิมพ์หน้าเดียว
fold-line: พับตามเส้นประ
ruler: 50 มม.
icon-credit: "ไอคอน: Lorc, Delapouite และผู้ร่วมสร้าง, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: " และ"
contents: สารบัญ
credits: ผู้จัดทำ
font-credit: "แบบอักษร: $fonts ภายใต้ SIL Open Font License 1.1"
made-with: สร้างด้วย pnpress
players: ผู้เล่น
fact-players: ผู้เล่น $n คน
fact-age: อายุ $n ปี
fact-age-from: อายุ $n ปีขึ้นไป
fact-minutes: $n นาที
copies-each: $names (อย่างละ $n)
designs: $n แบบ
tip: เคล็ดลับ
example: ตัวอย่าง
note: หมายเหตุ
setup-always: ใช้เสมอ
setup-each: คนละ $n
setup-copies: $name × $n
setup-some: $name $n ใบ
setup-more: เลือกเพิ่มอีก $n ใบ
setup-dealt: การ์ดต่อคน
setup-center: กองกลาง
setup-note: $cards ($note)
