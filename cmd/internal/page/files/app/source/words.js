// The Chinese and Vietnamese are model-written.

import {words} from '../../shared/language.js';

export const t = words({
  empty: ['Nothing here yet', '這裡還沒有內容', 'Chưa có gì ở đây'],
});
