// The Chinese and Vietnamese are model-written.

import {words} from '../../shared/language.js';

export const t = words({
  files: ['The game’s files', '遊戲的檔案', 'Các tệp của trò chơi'],
  file: ['File', '檔案', 'Tệp'],
  own: ['This game', '這款遊戲', 'Trò chơi này'],
  inherited: ['From the original', '來自原版', 'Từ bản gốc'],
  content: ['Text of {name}', '{name} 的內容', 'Nội dung của {name}'],
  leave: [
    'Tab indents. Press Esc and then Tab to move on.',
    'Tab 鍵用來縮排。先按 Esc 再按 Tab 即可離開。',
    'Phím Tab để thụt lề. Nhấn Esc rồi Tab để đi tiếp.'],
  problems: ['Problems', '問題', 'Vấn đề'],
  show: ['Line {n}', '第 {n} 行', 'Dòng {n}'],
  'locked-inherited': [
    'This file belongs to the game that yours is made from. You can read it and copy from it.',
    '這個檔案屬於原版遊戲，可以閱讀和複製，但不能修改。',
    'Tệp này thuộc trò chơi gốc. Bạn có thể đọc và sao chép.'],
  'locked-bundled': [
    'This game came with pnpress. Make it yours to get a file that you can change.',
    '這是 pnpress 內附的遊戲。做成自己的版本後，就有可以修改的檔案。',
    'Trò chơi này đi kèm pnpress. Hãy tạo bản riêng để có tệp sửa được.'],
  'locked-workbook': [
    'Change this in your spreadsheet program. The cards follow each time you save it.',
    '請用試算表程式修改這個檔案。每次存檔後，卡牌都會更新。',
    'Hãy sửa tệp này bằng chương trình bảng tính. Lá bài sẽ cập nhật mỗi lần bạn lưu.'],
  'locked-large': [
    'This file is too large to show here. Change it in another program.',
    '這個檔案太大，無法在這裡顯示。請用其他程式修改。',
    'Tệp này quá lớn để hiển thị. Hãy sửa bằng chương trình khác.'],
  'locked-encoding': [
    'The letters of this file cannot be read for certain. Save it as UTF-8 in another program to change it here.',
    '無法確定這個檔案的文字編碼。請先用其他程式存成 UTF-8，才能在這裡修改。',
    'Không xác định được bảng mã của tệp. Hãy lưu thành UTF-8 bằng chương trình khác để sửa tại đây.'],
  notSaved: ['Not saved: {reason}', '尚未儲存：{reason}', 'Chưa lưu: {reason}'],
  Find: ['Find', '尋找', 'Tìm'],
  Replace: ['Replace with', '取代為', 'Thay bằng'],
  next: ['next', '下一個', 'tiếp'],
  previous: ['previous', '上一個', 'trước'],
  all: ['all', '全部', 'tất cả'],
  'match case': ['match case', '區分大小寫', 'phân biệt hoa thường'],
  regexp: ['pattern', '規則運算式', 'biểu thức'],
  'by word': ['whole words', '全字相符', 'nguyên từ'],
  replace: ['replace', '取代', 'thay'],
  'replace all': ['replace all', '全部取代', 'thay tất cả'],
  close: ['close', '關閉', 'đóng'],
});
