// The words of the preview. The Chinese and Vietnamese are model-written.

import {words} from '../shared/language.js';

export const t = words({
  preview: ['pnpress preview', 'pnpress 預覽', 'Xem trước pnpress'],
  skip: ['Skip to the pictures', '跳到圖片', 'Chuyển đến hình'],
  view: ['View', '檢視', 'Chế độ xem'],
  cards: ['Cards', '卡牌', 'Lá bài'],
  sheets: ['Sheets', '列印頁', 'Tờ in'],
  rules: ['Rules', '規則', 'Luật chơi'],
  contents: ['Contents', '目錄', 'Mục lục'],
  inAll: ['In all', '合計', 'Tổng cộng'],
  key: ['Key: {key}', '快速鍵：{key}', 'Phím tắt: {key}'],

  show: ['What to show', '顯示選項', 'Tùy chọn hiển thị'],
  language: ['Language of the cards', '卡牌的語言', 'Ngôn ngữ của lá bài'],
  secondLanguage: ['Second language, side by side', '並排顯示的第二種語言', 'Ngôn ngữ thứ hai, đặt cạnh nhau'],
  compare: ['Compare with…', '對照其他語言…', 'So sánh với…'],
  beside: ['beside {language}', '對照{language}', 'cạnh {language}'],
  zoom: ['Zoom', '縮放', 'Thu phóng'],
  zoomOut: ['Zoom out', '縮小', 'Thu nhỏ'],
  zoomIn: ['Zoom in', '放大', 'Phóng to'],
  onCards: ['On the cards', '卡牌上的顯示', 'Trên lá bài'],
  backs: ['Backs', '背面', 'Mặt sau'],
  trim: ['Trim and bleed', '裁切線與出血', 'Đường cắt và tràn lề'],
  safe: ['Safe zone', '安全範圍', 'Vùng an toàn'],

  'no-cards': ['This deck has no cards yet', '這副牌還沒有卡牌', 'Bộ bài này chưa có lá nào'],
  'no-sheets': ['There are no sheets to show', '沒有可顯示的列印頁', 'Không có tờ in nào để hiển thị'],
  'no-rules': ['This deck has no rules', '這副牌沒有規則', 'Bộ bài này chưa có luật chơi'],
  rulesAdvice: [
    'Write them in a Markdown file, and name it in the deck with “rules: rules.md”.',
    '請把規則寫在 Markdown 檔案裡，並在牌組檔案中加上「rules: rules.md」。',
    'Hãy viết luật trong một tệp Markdown, rồi ghi “rules: rules.md” trong tệp bộ bài.',
  ],

  print: ['Print', '列印', 'In'],
  download: ['Download', '下載', 'Tải về'],
  mendFirst: ['Mend the errors to get the PDFs.', '修正錯誤後才能取得 PDF。', 'Hãy sửa các lỗi để nhận tệp PDF.'],

  problems: ['Problems', '問題', 'Các vấn đề'],
  closeProblems: ['Close the problems', '關閉問題清單', 'Đóng danh sách vấn đề'],
  showCard: ['Show {card}', '顯示 {card}', 'Xem {card}'],
  broken: ['The deck cannot be shown as it is', '目前無法顯示這副牌', 'Hiện không thể hiển thị bộ bài'],
  brokenAdvice: ['Mend this and save.', '請修正後再儲存。', 'Hãy sửa rồi lưu lại.'],
  brokenKept: [
    'Mend this and save. Below is the last version that worked.',
    '請修正後再儲存。下方是最後一個正常的版本。',
    'Hãy sửa rồi lưu lại. Bên dưới là phiên bản dùng được gần nhất.',
  ],
  stopped: ['The preview has stopped', '預覽已停止', 'Bản xem trước đã dừng'],
  stoppedAdvice: ['Run “pnpress preview” again.', '請再執行一次「pnpress preview」。', 'Hãy chạy lại “pnpress preview”.'],
});
