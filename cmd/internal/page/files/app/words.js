// The frame's words. The Chinese and Vietnamese are model-written.

import {words} from '../shared/language.js';

export const t = words({
  skip: ['Skip to the content', '跳到內容', 'Chuyển đến nội dung'],
  allGames: ['All games', '所有遊戲', 'Mọi trò chơi'],
  screens: ['Parts of this game', '這款遊戲的各部分', 'Các phần của trò chơi'],
  cards: ['Cards', '卡牌', 'Lá bài'],
  design: ['Design', '設計', 'Thiết kế'],
  rules: ['Rules', '規則', 'Luật chơi'],
  translate: ['Translate', '翻譯', 'Dịch'],
  print: ['Print', '列印', 'In'],
  source: ['Files', '檔案', 'Tệp'],

  undo: ['Undo', '復原', 'Hoàn tác'],
  redo: ['Redo', '重做', 'Làm lại'],
  saving: ['Saving…', '儲存中…', 'Đang lưu…'],
  saved: ['Saved', '已儲存', 'Đã lưu'],
  notSaved: ['Not saved', '尚未儲存', 'Chưa lưu'],

  failed: ['Your change is not saved', '你的變更尚未儲存', 'Thay đổi của bạn chưa được lưu'],
  failedAdvice: [
    'What you typed is still on this page. If the file is open in another program, close it there and try again.',
    '你輸入的內容還留在這個頁面上。如果檔案正在其他程式中開啟，請先關閉再試一次。',
    'Nội dung bạn gõ vẫn còn trên trang này. Nếu tệp đang mở trong chương trình khác, hãy đóng lại rồi thử lại.'],
  failedLost: [
    'What you typed is still on this page. Copy it, start pnpress again, and paste it in the new page.',
    '你輸入的內容還留在這個頁面上。請先複製，重新啟動 pnpress，再貼到新的頁面。',
    'Nội dung bạn gõ vẫn còn trên trang này. Hãy sao chép, mở lại pnpress rồi dán vào trang mới.'],
  retry: ['Try again', '再試一次', 'Thử lại'],
  discard: ['Discard my change', '捨棄我的變更', 'Bỏ thay đổi của tôi'],

  conflict: ['This was changed somewhere else', '這份內容已在別處變更', 'Phần này đã bị sửa ở nơi khác'],
  conflictAdvice: [
    'While you were working, another program or window changed {file}. Which version do you want?',
    '在你編輯的同時，另一個程式或視窗變更了 {file}。要保留哪個版本？',
    'Trong lúc bạn làm việc, một chương trình hoặc cửa sổ khác đã sửa {file}. Bạn muốn giữ bản nào?'],
  conflictUndo: [
    'Another program has changed {file} since that step. Undoing or redoing it now would lose that work.',
    '在那個步驟之後，另一個程式變更了 {file}。現在復原或重做會遺失那些內容。',
    'Sau bước đó, một chương trình khác đã sửa {file}. Hoàn tác hay làm lại bây giờ sẽ làm mất phần sửa ấy.'],
  leave: ['Leave it as it is', '維持現狀', 'Giữ nguyên'],
  theirs: ['In the file', '檔案中的版本', 'Trong tệp'],
  mine: ['What you typed', '你輸入的版本', 'Bạn đã gõ'],
  nothing: ['Nothing', '沒有內容', 'Để trống'],
  useTheirs: ['Use the file’s', '採用檔案的版本', 'Dùng bản trong tệp'],
  keepMine: ['Keep mine', '保留我的版本', 'Giữ bản của tôi'],

  makeMine: ['Make it mine', '做成我的版本', 'Tạo bản của tôi'],
  madeMine: ['It is yours now. You will find it under All games.', '這是你的版本了，可以在「所有遊戲」找到。', 'Bản của bạn đã được tạo, và nằm trong Mọi trò chơi.'],

  quit: ['Quit', '結束', 'Thoát'],
  quitTitle: ['Quit pnpress?', '要結束 pnpress 嗎？', 'Thoát pnpress?'],
  quitAdvice: [
    'Your games stay as you left them, but you can no longer undo your changes.',
    '你的遊戲會保持現狀，但之後就無法復原這次的變更。',
    'Các trò chơi được giữ nguyên, nhưng bạn sẽ không hoàn tác được những thay đổi lần này nữa.'],
  farewell: ['Your games are saved. You can close this page.', '你的遊戲都已儲存，可以關閉這個頁面了。', 'Các trò chơi đã được lưu. Bạn có thể đóng trang này.'],
  lost: ['pnpress has stopped.', 'pnpress 已停止。', 'pnpress đã dừng.'],
  lostAdvice: [
    'Start it again to go on; it opens a new page. All that was saved is safe.',
    '請重新啟動以繼續，它會開啟新的頁面。已儲存的內容都還在。',
    'Hãy mở lại để tiếp tục; một trang mới sẽ hiện ra. Những gì đã lưu vẫn còn nguyên.'],
  noGame: ['This game is not here', '找不到這款遊戲', 'Không tìm thấy trò chơi này'],
  noGameAdvice: ['Its folder may have been moved or renamed.', '它的資料夾可能已被移動或重新命名。', 'Có thể thư mục của nó đã bị di chuyển hoặc đổi tên.'],
  crashed: ['This screen cannot be shown', '無法顯示這個畫面', 'Không hiển thị được màn hình này'],
  crashedAdvice: ['The fault is in pnpress, not in your game.', '這是 pnpress 的問題，不是你的遊戲有錯。', 'Lỗi nằm ở pnpress, không phải ở trò chơi của bạn.'],
  reload: ['Reload the page', '重新載入頁面', 'Tải lại trang'],
});
