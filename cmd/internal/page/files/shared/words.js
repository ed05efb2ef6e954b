// The words of the shared controls. The Chinese and Vietnamese are model-written.

import {words} from './language.js';

export const t = words({
  close: ['Close', '關閉', 'Đóng'],
  cancel: ['Cancel', '取消', 'Hủy'],
  loading: ['Loading…', '載入中…', 'Đang tải…'],
  pageLanguage: ['Language of this page', '本頁的語言', 'Ngôn ngữ của trang này'],
  toDark: ['Use dark colours', '改用深色', 'Dùng giao diện tối'],
  toLight: ['Use light colours', '改用淺色', 'Dùng giao diện sáng'],
});
