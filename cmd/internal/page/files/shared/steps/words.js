// The names of package plan's files, and its steps by their "do". The Chinese and Vietnamese are model-written.

import {words} from '../language.js';

export const t = words({
  'file-cards': ['Cards', '卡牌', 'Các lá bài'],
  'file-fronts': ['Fronts of the cards', '卡牌正面', 'Mặt trước các lá bài'],
  'file-backs': ['Backs of the cards', '卡牌背面', 'Mặt sau các lá bài'],
  'file-box': ['Box', '牌盒', 'Hộp'],
  'file-booklet': ['Rules booklet', '規則書', 'Sách luật'],
  'file-booklet-fronts': ['Fronts of the rules booklet', '規則書正面', 'Mặt trước sách luật'],
  'file-booklet-backs': ['Backs of the rules booklet', '規則書背面', 'Mặt sau sách luật'],
  'file-rules': ['Rules for a screen', '螢幕版規則', 'Luật đọc trên màn hình'],
  'file-cut': ['Cut lines', '裁切輪廓', 'Đường cắt'],
  'file-credits': ['Credit for the icons', '圖示出處', 'Ghi công biểu tượng'],
  pieces: ['{n} piece|{n} pieces', '{n} 件', '{n} mảnh'],
  sheets: ['{n} sheet|{n} sheets', '{n} 張紙', '{n} tờ'],
  pages: ['{n} page|{n} pages', '{n} 頁', '{n} trang'],

  'actual-size': [
    'In the print window, choose {paper} paper and “Actual size” or 100%, never “Fit to page”.',
    '在列印視窗選擇 {paper} 紙張與「實際大小」或 100%，不要選「符合頁面」。',
    'Trong cửa sổ in, chọn khổ {paper} và “Kích thước thật” hoặc 100%, đừng chọn “Vừa trang”.'],
  'one-side': ['Print on one side only.', '選擇單面列印。', 'Chỉ in một mặt.'],
  'long-edge': ['Print on both sides, with “Flip on long edge”.', '選擇雙面列印，「從長邊翻頁」。', 'In hai mặt, chọn “Lật theo cạnh dài”.'],
  'short-edge': ['Print on both sides, with “Flip on short edge”.', '選擇雙面列印，「從短邊翻頁」。', 'In hai mặt, chọn “Lật theo cạnh ngắn”.'],
  'page-by-page': ['Print page 1 alone, then page 2 on its other side.', '先只印第 1 頁，再把第 2 頁印在它的背面。', 'In riêng trang 1, rồi in trang 2 lên mặt kia.'],
  'print-fronts': ['Print the file of fronts.', '列印正面的檔案。', 'In tệp mặt trước.'],
  'put-back': [
    'Put the stack back in the tray without sorting it. If you printed the test sheet, turn it the same way.',
    '不要重排，把整疊紙放回紙匣。若印過測試頁，請照同樣的方式翻面。',
    'Đặt cả xấp lại vào khay, không xếp lại. Nếu đã in tờ thử, hãy lật đúng như vậy.'],
  'print-backs': ['Print the file of backs on the blank sides, first page first.', '在空白面列印背面的檔案，從第一頁印起。', 'In tệp mặt sau lên các mặt trắng, bắt đầu từ trang đầu.'],
  'backs-reversed': ['The backs are already in reverse order.', '背面已經倒序排列。', 'Các mặt sau đã được xếp theo thứ tự ngược.'],
  'backs-turned': ['The backs are already upside down.', '背面已經上下顛倒。', 'Các mặt sau đã được xoay ngược.'],
  'backs-reversed-turned': ['The backs are already in reverse order and upside down.', '背面已經倒序排列並上下顛倒。', 'Các mặt sau đã được xếp ngược và xoay ngược.'],
  offset: [
    'To suit your printer, the backs are moved {right} mm right and {down} mm down.',
    '為配合你的印表機，背面已向右移 {right} mm、向下移 {down} mm。',
    'Để hợp với máy in của bạn, mặt sau được dời sang phải {right} mm và xuống {down} mm.'],
  'offset-needless': ['This way of printing needs no lining up, so the backs are not moved.', '這種印法不需對位，所以背面沒有移動。', 'Cách in này không cần căn chỉnh, nên mặt sau không bị dời.'],
  'offset-unused': [
    'The game has these printed in another way than you measured, so their backs are not moved.',
    '遊戲指定的印法與你測量時不同，所以這些背面沒有移動。',
    'Trò chơi in phần này khác với cách bạn đã đo, nên mặt sau không bị dời.'],
  'cut-from-front': ['Cut out the pieces from the front.', '從正面裁開。', 'Cắt rời từ mặt trước.'],
  fold: ['Fold each sheet along its dashed line, with the print outside.', '沿虛線對摺，圖案朝外。', 'Gấp mỗi tờ theo nét đứt, mặt in hướng ra ngoài.'],
  glue: ['Glue the halves together, and let them dry flat under a weight.', '將兩半黏合，用重物壓平晾乾。', 'Dán hai nửa lại, đè vật nặng cho phẳng và để khô.'],
  'cut-both-layers': ['Cut through both layers.', '兩層一起裁開。', 'Cắt xuyên cả hai lớp.'],
  'cut-apart': ['Cut out the fronts and the backs.', '剪下正面與背面。', 'Cắt rời mặt trước và mặt sau.'],
  sleeve: [
    'Slip each front and its back into one sleeve, facing outwards. The backs of a set follow its fronts, in the same order.',
    '把每對正面與背面朝外放進同一個牌套。每組的背面排在正面之後，順序相同。',
    'Cho mỗi cặp mặt trước và mặt sau vào một bọc bài, hướng ra ngoài. Mặt sau của mỗi bộ nằm sau mặt trước, cùng thứ tự.'],
  tiles: [
    'For hexagons and triangles, cut along every straight line from end to end: first those parallel to the paper’s edge, then the slanted ones.',
    '六邊形與三角形請沿每條直線從頭裁到尾：先裁與紙邊平行的線，再裁斜線。',
    'Với lục giác và tam giác, cắt suốt từng đường thẳng: trước là các đường song song mép giấy, sau là các đường xiên.'],
  standees: [
    'Cut each standee out as one strip, fold it on the dashed lines, and glue the figures back to back, with the bases spread.',
    '將每個立牌整條剪下，沿虛線摺疊。兩面背對背黏合，並展開底座。',
    'Cắt mỗi quân thành một dải rồi gấp theo nét đứt. Dán hai mặt áp lưng vào nhau, xòe chân đế ra.'],
  posters: [
    'To join a board, start at A1. Cut each further sheet along its solid lines at the left and top, and glue it over its neighbours, just hiding their dotted lines. Cut round the whole board last.',
    '拼接圖板時從 A1 開始。其餘各張沿左側與上方的實線裁開，黏上時剛好蓋住相鄰紙張的點線。最後沿外框裁切。',
    'Để ghép bàn chơi, bắt đầu từ tờ A1. Cắt các tờ còn lại theo nét liền bên trái và phía trên, rồi dán sao cho vừa che đường chấm của tờ bên cạnh. Cuối cùng cắt quanh viền.'],
  staple: [
    'Keep the pages in order, fold the stack in half with the cover outside, and staple it on the fold.',
    '保持頁碼順序，封面朝外對摺，並在摺線上裝訂。',
    'Giữ đúng thứ tự trang, gấp đôi với bìa ở ngoài, rồi bấm ghim ở nếp gấp.'],
  'box-cut': ['Use stiff card. Cut on the solid lines, and score and fold the dashed ones.', '請用卡紙。沿實線剪開，沿虛線壓痕並摺疊。', 'Dùng giấy bìa. Cắt theo nét liền, vạch nếp và gấp theo nét đứt.'],
  'box-glue': [
    'Glue each hatched tab behind the side whose flap has its number. Fold in the small flaps, and tuck in the bottom and the lid.',
    '將每個斜線黏貼邊黏到同號盒面的內側。摺入小舌片，再插好盒底與盒蓋。',
    'Dán mỗi mép gạch chéo vào sau mặt hộp có cùng số. Gập các tai nhỏ, rồi gài đáy và nắp.'],
  silhouette: [
    'In Silhouette Studio, choose your paper in portrait and registration marks of Type 1: length {length}, thickness {thickness}, inset {inset}. Use the DXF file.',
    '在 Silhouette Studio 選擇直向紙張與 Type 1 定位標記：長度 {length}、粗細 {thickness}、內縮 {inset}。請用 DXF 檔。',
    'Trong Silhouette Studio, chọn giấy dọc và dấu định vị Type 1: dài {length}, dày {thickness}, cách mép {inset}. Dùng tệp DXF.'],
  'silhouette-4': [
    'In Silhouette Studio, choose your paper in portrait and registration marks in four corners: length {length}, thickness {thickness}, inset {inset}. Use the DXF file.',
    '在 Silhouette Studio 選擇直向紙張與四角定位標記：長度 {length}、粗細 {thickness}、內縮 {inset}。請用 DXF 檔。',
    'Trong Silhouette Studio, chọn giấy dọc và dấu định vị bốn góc: dài {length}, dày {thickness}, cách mép {inset}. Dùng tệp DXF.'],
  'cut-by-machine': ['Cut each sheet front up. Try one sheet of plain paper first.', '正面朝上裁切。請先用一張普通紙試切。', 'Cắt với mặt trước hướng lên. Hãy thử trước bằng một tờ giấy thường.'],
  'cut-file': [
    'Sheets for this file: {sheets}. Its outlines measure {width} × {height} mm, and lie {x} mm from the paper’s left edge and {y} mm from its top.',
    '此檔案適用的紙張：{sheets}。輪廓大小為 {width} × {height} mm，距紙張左緣 {x} mm、上緣 {y} mm。',
    'Các tờ dùng tệp này: {sheets}. Đường cắt rộng {width} × {height} mm, cách mép trái {x} mm và mép trên {y} mm.'],
});
