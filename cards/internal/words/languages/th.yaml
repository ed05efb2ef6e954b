# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: แผ่นที่ $n จาก $total
actual-size: พิมพ์ตามขนาดจริง
flip-long-edge: พลิกตามขอบด้านยาว
flip-short-edge: พลิกตามขอบด้านสั้น
single-sided: พิมพ์หน้าเดียว
fold-line: พับตามเส้นประ
cut-tiles: ตัดตามเส้นตรงแต่ละเส้นจนสุด โดยตัดเส้นเฉียงทีหลัง
poster-join: ตัดตามเส้นทึบด้านซ้ายและด้านบน แล้วติดทับเส้นจุด
ruler: 50 มม.
icon-credit: "ไอคอน: Lorc, Delapouite และผู้ร่วมสร้าง, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: " และ"
contents: สารบัญ
credits: ผู้จัดทำ
font-credit: "แบบอักษร: $fonts ภายใต้ SIL Open Font License 1.1"
made-with: สร้างด้วย pnpress
shuffle: สับไพ่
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
guide-title: พิมพ์อะไร และพิมพ์อย่างไร
guide-choose: เลือกหนึ่งโฟลเดอร์
guide-folders: ทุกโฟลเดอร์เป็นเกมเดียวกัน เลือกขนาดกระดาษของคุณ แบบสีหรือแบบประหยัดหมึก
guide-color: สี
guide-low-ink: ประหยัดหมึก
guide-print: พิมพ์และประกอบ
guide-scale: ในหน้าต่างการพิมพ์ ให้เลือก “ขนาดจริง” หรือ 100% อย่าเลือก “พอดีกับหน้า” ลองพิมพ์หนึ่งแผ่นก่อน
guide-sheets: จำนวนแผ่น
guide-both-sides: พิมพ์สองหน้า
guide-by-hand: หากพิมพ์สองหน้าด้วยตนเอง ให้พิมพ์ด้านหน้าก่อน แล้วใส่กระดาษกลับเข้าถาดเพื่อพิมพ์ด้านหลัง
guide-cut: ใช้กระดาษหนา ตัดจากด้านหน้าตามเครื่องหมาย
guide-fold: พับตามเส้นประโดยให้ด้านที่พิมพ์อยู่ข้างนอก ทากาวประกบ รอให้แห้ง แล้วตัดตามเครื่องหมาย
guide-sleeves: ตัดด้านหน้าและด้านหลัง แล้วใส่แต่ละคู่ในซองเดียวกัน
guide-standee: ตัดตัวหมากแต่ละตัวเป็นแถบเดียว แล้วพับตามเส้นประ ทากาวประกบสองด้าน และกางฐานออก
guide-poster: เริ่มจากแผ่น A1 ตัดแผ่นถัดไปตามเส้นทึบด้านซ้ายและด้านบน แล้วติดให้บังเส้นจุดของแผ่นข้างเคียงพอดี สุดท้ายตัดรอบขอบทั้งหมด
guide-booklet: สมุดกติกา
guide-booklet-steps: เรียงแผ่นตามลำดับ พับครึ่งโดยให้ปกอยู่ด้านนอก แล้วเย็บตรงรอยพับ
guide-rules: กติกาสำหรับอ่านบนจอ
guide-rules-steps: กติกาเดียวกัน เรียงตามลำดับการอ่าน ไม่จำเป็นต้องพิมพ์
guide-box: กล่อง
guide-box-steps: ใช้กระดาษแข็ง ตัดตามเส้นทึบและพับตามเส้นประ ติดลิ้นลายขีดแต่ละอันไว้หลังด้านที่มีหมายเลขเดียวกัน
