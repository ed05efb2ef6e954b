// The Chinese and Vietnamese are model-written.

import {words} from '../../shared/language.js';

export const t = words({
  search: ['Search the cards', '搜尋卡牌', 'Tìm lá bài'],
  show: ['Show', '顯示', 'Hiện'],
  all: ['All cards', '所有卡牌', 'Tất cả lá bài'],
  withProblems: ['Cards with problems', '有問題的卡牌', 'Lá bài có vấn đề'],
  backs: ['Show backs', '顯示牌背', 'Hiện mặt sau'],
  noMatch: ['No card matches', '沒有符合的卡牌', 'Không có lá bài nào khớp'],
  showAll: ['Show all cards', '顯示所有卡牌', 'Hiện tất cả lá bài'],
  add: ['Add a card', '新增卡牌', 'Thêm lá bài'],
  addTo: ['Add a card to {set}', '新增卡牌到「{set}」', 'Thêm lá bài vào {set}'],
  newCard: ['New card', '新卡牌', 'Lá bài mới'],
  leftOut: ['Left out of the game', '未放入遊戲', 'Không đưa vào trò chơi'],
  lookUp: ['Not printed: other cards take their words from these', '不會列印：供其他卡牌引用', 'Không in: các lá khác lấy nội dung từ đây'],
  toMend: ['To put right before printing', '列印前需要修正', 'Cần sửa trước khi in'],
  broken: ['The game’s file has a mistake, so these cards may be out of date.', '遊戲檔案有錯誤，這些卡牌可能不是最新的。', 'Tệp của trò chơi có lỗi, nên các lá bài này có thể đã cũ.'],
  openFile: ['Open the file', '開啟檔案', 'Mở tệp'],
  openCard: ['Open the card', '開啟卡牌', 'Mở lá bài'],

  place: ['{set} · {number} of {count}', '{set} · 第 {number} 張，共 {count} 張', '{set} · {number} / {count}'],
  previous: ['Previous card', '上一張', 'Lá trước'],
  next: ['Next card', '下一張', 'Lá sau'],
  front: ['Front', '正面', 'Mặt trước'],
  back: ['Back', '背面', 'Mặt sau'],
  part: ['{side} {part}', '{side} {part}', '{side} {part}'],
  side: ['Side', '牌面', 'Mặt'],
  clickHint: ['Click a part of the card to change it.', '點一下卡牌上的任何部分即可修改。', 'Bấm vào một phần của lá bài để sửa.'],
  inDesign: ['Change this in Design', '到「設計」修改這部分', 'Sửa phần này trong Thiết kế'],
  notPrinted: ['This card is not printed', '這張卡牌不會列印', 'Lá bài này không được in'],
  noCopies: ['It has no copies.', '它的張數是 0。', 'Số bản của nó là 0.'],
  putBack: ['Put it back', '放回遊戲', 'Đưa trở lại'],
  copies: ['Copies to print', '列印張數', 'Số bản in'],
  copy: ['Make a copy', '複製一張', 'Tạo bản sao'],
  remove: ['Remove', '移除', 'Xóa'],
  copied: ['This is the copy. Change it as you like.', '這是複製出來的卡牌，可以隨意修改。', 'Đây là bản sao. Bạn cứ sửa tùy ý.'],
  removed: ['“{name}” is removed.', '已移除「{name}」。', 'Đã xóa “{name}”.'],
  undo: ['Undo', '復原', 'Hoàn tác'],
  noFields: ['All that this card shows is part of its design. Click a part of it to change that.', '這張卡牌的內容都屬於它的設計，點一下即可修改。', 'Mọi thứ trên lá bài này đều thuộc về thiết kế. Hãy bấm vào một phần để sửa.'],
  photoWins: ['The photo may take the icon’s place.', '照片可能會取代圖示。', 'Ảnh có thể thay chỗ của biểu tượng.'],
});

/** Why a card or a field cannot be changed, by the server's reason. */
export const locked = words({
  workbook: [
    'This card comes from the spreadsheet {file}, which pnpress never changes. Change it in your spreadsheet program and save: the card here follows at once.',
    '這張卡牌來自試算表 {file}，pnpress 不會更動它。請在試算表程式中修改並存檔，這裡的卡牌會立即更新。',
    'Lá bài này lấy từ bảng tính {file}, và pnpress không bao giờ sửa tệp đó. Hãy sửa trong chương trình bảng tính rồi lưu: lá bài ở đây sẽ đổi theo ngay.'],
  generated: [
    'This card is one of a series that is made by a rule, such as one card for each suit and number. To change the series, open the file and look for “generate”.',
    '這張卡牌是依規則自動產生的，例如每種花色、每個數字各一張。要修改整組，請開啟檔案並尋找「generate」。',
    'Lá bài này thuộc một loạt được tạo theo quy tắc, chẳng hạn mỗi chất và mỗi số một lá. Để sửa cả loạt, hãy mở tệp và tìm “generate”.'],
  alias: [
    'This is written once and used in several places, so a change would reach them all. Open the file to change it.',
    '這項內容只寫了一次，卻用在好幾個地方，修改會影響全部。請開啟檔案修改。',
    'Nội dung này chỉ viết một lần nhưng dùng ở nhiều nơi, nên sửa sẽ ảnh hưởng tất cả. Hãy mở tệp để sửa.'],
  syntax: [
    'The game’s file has a mistake. Open the file and put it right first.',
    '遊戲檔案有錯誤，請先開啟檔案修正。',
    'Tệp của trò chơi có lỗi. Hãy mở tệp và sửa lỗi trước.'],
  other: ['This can be changed only in the game’s file.', '這項內容只能在遊戲檔案中修改。', 'Chỉ có thể sửa nội dung này trong tệp của trò chơi.'],
});

/** Problems by their codes. */
export const plainly = words({
  'text-overflow': ['The text does not fit. Shorten it, or give it more room in Design.', '文字放不下。請縮短，或到「設計」給它更多空間。', 'Chữ không vừa. Hãy rút ngắn, hoặc cho thêm chỗ trong Thiết kế.'],
  'missing-character': ['The fonts lack one of these characters. Use another, or add a font in Design.', '字型缺少其中某個字。請換一個字，或到「設計」加入字型。', 'Phông chữ thiếu một trong các ký tự này. Hãy dùng ký tự khác, hoặc thêm phông trong Thiết kế.'],
  'missing-file': [
    'A photo or other file has been moved or deleted. Put it back, or choose another.',
    '有照片或檔案已被移動或刪除。請放回原處，或另選一個。',
    'Một ảnh hoặc tệp đã bị chuyển đi hoặc xóa. Hãy đặt lại, hoặc chọn tệp khác.'],
  'low-resolution': ['The photo is too small to print sharply. Use a larger one.', '照片太小，印出來會模糊。請使用較大的照片。', 'Ảnh quá nhỏ nên in sẽ không nét. Hãy dùng ảnh lớn hơn.'],
  'unknown-reference': [
    'A card is named that is not in the game. Put it back, or take it off the cards that name it.',
    '提到了一張不在遊戲中的卡牌。請把它放回，或從提到它的卡牌上移除。',
    'Có lá bài được nhắc đến nhưng không có trong trò chơi. Hãy đưa nó trở lại, hoặc bỏ nó khỏi các lá nhắc đến nó.'],
  'setup-short': ['There are too few cards to deal the game. Add a card, or more copies.', '卡牌不夠發牌。請新增卡牌或增加張數。', 'Không đủ bài để chia. Hãy thêm lá bài hoặc tăng số bản.'],
});

/** The names that the designs give to fields. Any other is its author's word. */
export const fieldName = words({
  name: ['Name', '名稱', 'Tên'],
  title: ['Title', '標題', 'Tiêu đề'],
  text: ['Text', '文字', 'Nội dung'],
  image: ['Photo', '照片', 'Ảnh'],
  icon: ['Icon', '圖示', 'Biểu tượng'],
  color: ['Colour', '顏色', 'Màu'],
  focus: ['Point in view', '可見位置', 'Điểm giữ lại'],
  cost: ['Cost', '費用', 'Giá'],
  type: ['Type', '類型', 'Loại'],
  kind: ['Kind', '種類', 'Kiểu'],
  flavour: ['Flavour text', '背景敘述', 'Lời dẫn'],
  attack: ['Attack', '攻擊', 'Tấn công'],
  defence: ['Defence', '防禦', 'Phòng thủ'],
  team: ['Team', '陣營', 'Phe'],
  goal: ['Goal', '目標', 'Mục tiêu'],
  pick: ['Answers to pick', '要出的答案數', 'Số đáp án cần chọn'],
  question: ['Question', '問題', 'Câu hỏi'],
  answer: ['Answer', '答案', 'Đáp án'],
  hint: ['Hint', '提示', 'Gợi ý'],
  category: ['Category', '分類', 'Chủ đề'],
  level: ['Level', '等級', 'Cấp'],
  rank: ['Rank', '點數', 'Số'],
  suit: ['Suit', '花色', 'Chất'],
});
