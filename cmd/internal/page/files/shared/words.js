// The words of the shared controls. The Chinese and Vietnamese are model-written.

import {words} from './language.js';

export const t = words({
  close: ['Close', '關閉', 'Đóng'],
  cancel: ['Cancel', '取消', 'Hủy'],
  loading: ['Loading…', '載入中…', 'Đang tải…'],
  lost: ['pnpress has stopped.', 'pnpress 已停止。', 'pnpress đã dừng.'],
  pageLanguage: ['Language of this page', '本頁的語言', 'Ngôn ngữ của trang này'],
  toDark: ['Use dark colours', '改用深色', 'Dùng giao diện tối'],
  toLight: ['Use light colours', '改用淺色', 'Dùng giao diện sáng'],

  front: ['front', '正面', 'mặt trước'],
  back: ['back', '背面', 'mặt sau'],
  sideOf: ['{name}, {side}', '{name}，{side}', '{name}, {side}'],
  sharedBack: ['Back of every card', '每張牌的背面', 'Mặt sau của mọi lá'],
  noBack: ['no back', '沒有背面', 'không có mặt sau'],
  pseudo: ['Pseudo-language', '模擬語言', 'Ngôn ngữ giả lập'],
  size: ['{across} × {down} mm', '{across} × {down} 公釐', '{across} × {down} mm'],
  roundSize: ['{across} mm round', '直徑 {across} 公釐', 'tròn {across} mm'],
  cardCount: ['{n} card|{n} cards', '{n} 種牌', '{n} lá bài'],
  pieceCount: ['{n} piece|{n} pieces', '共 {n} 張', '{n} mảnh'],
  pageCount: ['{n} page|{n} pages', '{n} 頁', '{n} trang'],
  sheets: ['Sheets', '列印頁', 'Tờ in'],
  rules: ['Rules', '規則', 'Luật chơi'],
  sheetNumber: ['Sheet {number}', '第 {number} 張', 'Tờ {number}'],
  pageNumber: ['Page {number}', '第 {number} 頁', 'Trang {number}'],

  error: ['Error', '錯誤', 'Lỗi'],
  warning: ['Warning', '警告', 'Cảnh báo'],
  notice: ['Notice', '提示', 'Lưu ý'],
  errorCount: ['{n} error|{n} errors', '{n} 個錯誤', '{n} lỗi'],
  warningCount: ['{n} warning|{n} warnings', '{n} 個警告', '{n} cảnh báo'],
  noticeCount: ['{n} notice|{n} notices', '{n} 則提示', '{n} lưu ý'],
  noProblems: ['No problems', '沒有問題', 'Không có vấn đề'],
  moreProblems: ['And {n} more.', '另外還有 {n} 個。', 'Và {n} vấn đề khác.'],
});
