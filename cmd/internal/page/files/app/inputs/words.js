// The words of the typed inputs. The Chinese and Vietnamese are model-written.

import {words} from '../../shared/language.js';

export const t = words({
  none: ['None', '無', 'Không có'],
  remove: ['Remove {name}', '移除{name}', 'Bỏ {name}'],
  earlier: ['Move {name} earlier', '將{name}往前移', 'Đưa {name} lên trước'],
  add: ['Add…', '加入…', 'Thêm…'],
  item: ['{name}, line {n}', '{name}，第 {n} 行', '{name}, dòng {n}'],
  fewer: ['{name}: one fewer', '{name}：減一', '{name}: bớt một'],
  more: ['{name}: one more', '{name}：加一', '{name}: thêm một'],

  chooseIcon: ['Choose an icon', '選擇圖示', 'Chọn biểu tượng'],
  change: ['Change', '更換', 'Đổi'],
  searchIcons: ['Search the icons', '搜尋圖示（請用英文）', 'Tìm biểu tượng (bằng tiếng Anh)'],
  searchExample: ['key, dragon, crown…', 'key、dragon、crown…', 'key, dragon, crown…'],
  ownIcons: ['This game’s own', '這款遊戲自己的', 'Của riêng trò chơi này'],
  noIcons: ['No icon has that name. Try a simpler word.', '沒有這個名稱的圖示，請試試更簡單的英文單字。', 'Không có biểu tượng nào tên như vậy. Hãy thử một từ tiếng Anh đơn giản hơn.'],
  icons: ['{n} icon|{n} icons', '{n} 個圖示', '{n} biểu tượng'],
  showMore: ['Show more', '顯示更多', 'Xem thêm'],

  mix: ['{name}: mix a colour', '{name}：調色', '{name}: pha màu'],
  gameColors: ['The game’s colours', '遊戲的配色', 'Màu của trò chơi'],

  choosePhoto: ['Choose a photo', '選擇照片', 'Chọn ảnh'],
  orDrop: ['or drop one here', '或拖放到這裡', 'hoặc thả ảnh vào đây'],
  otherPhoto: ['Another photo', '換一張照片', 'Ảnh khác'],
  removePhoto: ['Take it off', '移除照片', 'Gỡ ảnh'],
  focus: ['The point that stays in view: {x}% across, {y}% down', '保持可見的位置：橫向 {x}%，縱向 {y}%', 'Điểm luôn được giữ lại: ngang {x}%, dọc {y}%'],
  focusHint: ['Click the part that must stay in view, or use the arrow keys.', '點一下必須保持可見的部分，或使用方向鍵。', 'Bấm vào phần cần giữ lại, hoặc dùng các phím mũi tên.'],
  notPhoto: ['{name} cannot be printed. Use a JPEG or PNG photo.', '{name} 無法列印，請使用 JPEG 或 PNG 照片。', 'Không in được {name}. Hãy dùng ảnh JPEG hoặc PNG.'],
  hugePhoto: ['{name} is over 64 MB. Use a smaller copy.', '{name} 超過 64 MB，請使用較小的檔案。', '{name} lớn hơn 64 MB. Hãy dùng bản nhỏ hơn.'],

  bold: ['Bold', '粗體', 'Đậm'],
  italic: ['Italic', '斜體', 'Nghiêng'],
  insertIcon: ['Put an icon in the text', '在文字中插入圖示', 'Chèn biểu tượng vào chữ'],
  insert: ['Insert…', '插入…', 'Chèn…'],
  insertName: ['Insert a word that the game shares', '插入遊戲共用的詞語', 'Chèn một từ dùng chung của trò chơi'],
  tools: ['Styling of {name}', '{name}的樣式', 'Định dạng cho {name}'],
  addSymbol: ['Add {name}', '加入 {name}', 'Thêm {name}'],
  symbolsHint: ['Type a number, and click symbols to add them.', '輸入數字，再點選要加入的符號。', 'Gõ một số, rồi bấm các ký hiệu để thêm.'],
});
