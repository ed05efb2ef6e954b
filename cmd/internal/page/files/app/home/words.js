// The Chinese and Vietnamese are model-written.

import {words} from '../../shared/language.js';

export const t = words({
  welcome: ['Games to print, cut out and play', '印出來，剪下來，就能玩', 'In ra, cắt rời, rồi cùng chơi'],
  welcomeMore: [
    'Print one as it is, put your own people and places in it, or invent another.',
    '直接列印一款遊戲，放進你身邊的人和地方，或是自己發明一款。',
    'In một trò có sẵn, đưa người thân và nơi chốn của bạn vào, hoặc tự nghĩ ra trò mới.'],
  newGame: ['Start a new game', '建立新遊戲', 'Tạo trò chơi mới'],
  bring: ['Bring a spreadsheet', '匯入試算表', 'Nhập bảng tính'],

  own: ['Your games', '你的遊戲', 'Trò chơi của bạn'],
  cards: ['{n} piece|{n} pieces', '{n} 件配件', '{n} thành phần'],
  languages: ['{n} language|{n} languages', '{n} 種語言', '{n} ngôn ngữ'],
  broken: ['Needs mending', '需要修正', 'Cần sửa'],
  printTitle: ['Print {title}', '列印{title}', 'In {title}'],
  kept: ['Your games are kept in', '你的遊戲存放在', 'Trò chơi của bạn được lưu trong'],
  showFolder: ['Open the folder', '開啟資料夾', 'Mở thư mục'],
  noFileManager: ['The folder could not be opened from here.', '無法從這裡開啟資料夾。', 'Không mở được thư mục từ đây.'],

  bundled: ['Ready to play', '現成的遊戲', 'Chơi được ngay'],
  bundledMore: ['Whole games, with their rules', '完整的遊戲，附規則書', 'Trò chơi trọn bộ, kèm luật chơi'],
  mansionAbout: [
    'One of you is the murderer. Follow the evidence from hand to hand, and vote on an arrest.',
    '兇手就在你們之中。追查在眾人手中流轉的證據，再投票決定逮捕誰。',
    'Hung thủ là một người trong số các bạn. Lần theo chứng cứ rồi bỏ phiếu bắt người.'],
  masqueradeAbout: [
    'Claim to be anyone you like. Masks change hands, and soon you are not sure of your own.',
    '你可以自稱是任何人。面具不斷易手，很快連你也不確定自己是誰。',
    'Bạn muốn xưng là ai cũng được. Mặt nạ đổi chủ, rồi chính bạn cũng không chắc mình là ai.'],
  print: ['Print it', '列印', 'In trò này'],
  makeMine: ['Make it mine', '做成我的版本', 'Tạo bản của tôi'],
  makeMineMore: [
    'You get your own version, in which to add cards, photos and names. The original stays as it is.',
    '你會得到自己的版本，可以加入卡牌、照片和名字。原本的遊戲不會改變。',
    'Bạn sẽ có bản riêng để thêm lá bài, ảnh và tên. Bản gốc vẫn giữ nguyên.'],
  written: ['The language that you will write in', '你要使用的語言', 'Ngôn ngữ bạn sẽ dùng để viết'],

  designs: ['Start from a design', '從一款設計開始', 'Bắt đầu từ một mẫu'],
  designsMore: ['The look is done. You write the cards.', '外觀已經備妥，內容由你來寫。', 'Hình thức đã có sẵn. Bạn chỉ cần viết lá bài.'],
  design: ['Design', '設計', 'Mẫu'],
  battle: ['Trading cards', '對戰卡', 'Bài đối kháng'],
  battleAbout: ['A cost, a picture, attack and defence', '費用、圖片、攻擊與防禦', 'Có giá, hình, công và thủ'],
  role: ['Secret roles', '隱藏身分', 'Vai bí mật'],
  roleAbout: ['A team and a goal for each player', '每位玩家各有陣營與目標', 'Mỗi người một phe và một mục tiêu'],
  party: ['Party cards', '派對卡', 'Bài tiệc vui'],
  partyAbout: ['Prompts, and answers to make you laugh', '題目，加上逗人發笑的答案', 'Câu gợi ý và những lời đáp gây cười'],
  flash: ['Flash cards', '學習卡', 'Thẻ học'],
  flashAbout: ['A question, with its answer on the back', '正面是問題，背面是答案', 'Câu hỏi ở trước, đáp án ở sau'],
  reference: ['Spells and items', '法術與道具', 'Phép và vật phẩm'],
  referenceAbout: ['Room for long text and a table of facts', '放得下長篇文字和資料表', 'Đủ chỗ cho đoạn văn dài và bảng số liệu'],
  playing: ['Playing cards', '撲克牌', 'Bài tây'],
  playingAbout: ['The classic pack, for your own pictures', '經典牌組，可放上你的圖片', 'Bộ bài quen thuộc, thêm ảnh của bạn'],

  title: ['Name of your game', '遊戲名稱', 'Tên trò chơi'],
  untitled: ['My Game', '我的遊戲', 'Trò chơi của tôi'],
  samples: [
    'It starts with sample cards. Change them, remove them, and add your own.',
    '一開始會有幾張英文的範例卡牌。你可以修改、刪除，或加入自己的卡牌。',
    'Ban đầu có sẵn các lá mẫu bằng tiếng Anh. Bạn có thể sửa, xóa và thêm lá của mình.'],
  create: ['Make the game', '建立遊戲', 'Tạo trò chơi'],
  notMade: ['The game could not be made.', '無法建立遊戲。', 'Không tạo được trò chơi.'],

  spreadsheet: ['Are your cards in a spreadsheet?', '卡牌已經寫在試算表裡了嗎？', 'Lá bài của bạn nằm trong bảng tính?'],
  spreadsheetMore: [
    'Drop an Excel, LibreOffice or CSV file on this page. Each row becomes a card.',
    '把 Excel、LibreOffice 或 CSV 檔案拖到這個頁面，每一列都會變成一張卡牌。',
    'Thả tệp Excel, LibreOffice hoặc CSV vào trang này. Mỗi hàng sẽ thành một lá bài.'],
  chooseFile: ['Choose a file', '選擇檔案', 'Chọn tệp'],
  drop: ['Drop it, and see it as cards', '放開就能看到卡牌', 'Thả vào để xem thành lá bài'],
  unreadable: ['{file} cannot be used.', '無法使用 {file}。', 'Không dùng được {file}.'],
  notTable: ['Save your spreadsheet as XLSX, ODS or CSV, and bring that.', '請把試算表存成 XLSX、ODS 或 CSV 再匯入。', 'Hãy lưu bảng tính dưới dạng XLSX, ODS hoặc CSV rồi nhập lại.'],
  chooseAgain: ['If it has been changed or moved, choose it again.', '如果檔案已被修改或移動，請重新選擇。', 'Nếu tệp đã bị sửa hoặc di chuyển, hãy chọn lại.'],
  copied: [
    '{n} card. The game gets a copy of your file.|{n} cards. The game gets a copy of your file.',
    '共 {n} 張牌。遊戲會使用這個檔案的副本。',
    '{n} lá bài. Trò chơi dùng một bản sao của tệp.'],
  workbookCopied: [
    'The game’s folder gets a copy of your file. To change the cards, change that copy in your spreadsheet program.',
    '遊戲的資料夾會有這個檔案的副本。要修改卡牌，請用試算表程式編輯那份副本。',
    'Thư mục trò chơi sẽ có một bản sao của tệp. Muốn sửa lá bài, hãy sửa bản sao ấy bằng chương trình bảng tính.'],
  column: ['Your column', '你的欄位', 'Cột của bạn'],
  onCard: ['On the card', '在卡牌上', 'Trên lá bài'],
  notPrinted: ['Not printed', '不會印出', 'Không in'],
  notPrintedMore: [
    'This design has no place for some columns. “Spells and items” prints every one.',
    '這款設計放不下某些欄位。「法術與道具」會印出所有欄位。',
    'Mẫu này không có chỗ cho một số cột. Mẫu “Phép và vật phẩm” in mọi cột.'],
  mendLater: [
    'Some cards need mending in this design. Try another, or go on and see what to change.',
    '有些卡牌在這款設計中需要修正。可以換一款，或繼續並查看要改的地方。',
    'Với mẫu này, một số lá cần sửa. Hãy thử mẫu khác, hoặc tiếp tục để xem cần đổi gì.'],
  notes: ['How your file was read', '檔案的讀取方式（英文）', 'Tệp được đọc thế nào (tiếng Anh)'],
  nameField: ['Name', '名稱', 'Tên'],
  costField: ['Cost', '費用', 'Giá'],
  imageField: ['Picture', '圖片', 'Hình'],
  iconField: ['Icon', '圖示', 'Biểu tượng'],
  focusField: ['Picture’s focus', '圖片焦點', 'Tâm hình'],
  typeField: ['Type', '類型', 'Loại'],
  textField: ['Main text', '內文', 'Nội dung'],
  flavourField: ['Story text', '背景敘述', 'Lời dẫn'],
  attackField: ['Attack', '攻擊', 'Công'],
  defenceField: ['Defence', '防禦', 'Thủ'],
  colorField: ['Colour', '顏色', 'Màu'],
  teamField: ['Team', '陣營', 'Phe'],
  goalField: ['Goal', '目標', 'Mục tiêu'],
  kindField: ['Prompt or answer', '題目或答案', 'Gợi ý hay lời đáp'],
  pickField: ['Answers to play', '要出的答案數', 'Số lời đáp'],
  questionField: ['Question', '問題', 'Câu hỏi'],
  answerField: ['Answer', '答案', 'Đáp án'],
  hintField: ['Hint', '提示', 'Gợi ý'],
  categoryField: ['Category', '類別', 'Chủ đề'],
  levelField: ['Level', '等級', 'Cấp'],
  rankField: ['Rank', '點數', 'Số'],
  suitField: ['Suit', '花色', 'Chất'],
});

/** The words for something that the server names, such as a design. @param {string} key */
export const named = (key, otherwise = key) => (key in t.table ? t(/** @type {keyof typeof t.table} */ (key)) : otherwise);
