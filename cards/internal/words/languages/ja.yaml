# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: シート $n / $total
actual-size: 実際のサイズで印刷
flip-long-edge: 長辺とじ
flip-short-edge: 短辺とじ
single-sided: 片面印刷
fold-line: 破線で山折り
cut-tiles: 直線を端から端まで切り、斜めの線は最後に切ります。
poster-join: 左と上の実線で切り、点線に重ねて貼る
ruler: 50 mm
icon-credit: アイコン：Lorc、Delapouite ほか、game-icons.net、CC BY 3.0
list-separator: 、
list-and: 、
contents: 目次
credits: クレジット
font-credit: フォント：$fonts（SIL Open Font License 1.1）
made-with: pnpress で作成
shuffle: シャッフル
players: 人数
fact-players: $n人
fact-age: 対象年齢 $n
fact-age-from: 対象年齢 $n+
fact-minutes: $n分
copies-each: $names（各$n枚）
designs: 全$n種
tip: ヒント
example: 例
note: 注意
setup-always: 常に使用
setup-each: 1人につき$n
setup-copies: $name × $n
setup-some: $name $n枚
setup-more: ほかに任意の$n枚
setup-dealt: 1人あたりの枚数
setup-center: 中央に置く枚数
setup-note: $cards（$note）
guide-title: 印刷と組み立てのガイド
guide-choose: フォルダーを1つ選ぶ
guide-folders: どれも同じゲームです。用紙サイズに合わせて、カラー版かインク節約版を選んでください。
guide-color: カラー
guide-low-ink: インク節約
guide-print: 印刷して組み立てる
guide-scale: 印刷画面では「実際のサイズ」または100%を選び、「用紙に合わせる」は使わないでください。まず1枚試しましょう。
guide-sheets: 枚数
guide-both-sides: 両面印刷
guide-by-hand: 手動で両面印刷するには、先に表面を印刷し、用紙をトレイに戻して裏面を印刷します。
guide-cut: 厚手の紙を使い、表面からトンボに沿って切ります。
guide-fold: 印刷面を外側にして破線で折ります。貼り合わせて乾かし、トンボに沿って切ります。
guide-sleeves: 表面と裏面を切り抜き、1組ずつスリーブに入れます。
guide-standee: コマを帯のまま切り抜き、破線で折ります。両面を貼り合わせ、台座を開きます。
guide-poster: 「A1」の用紙から始めます。残りは左と上の実線で切り、隣の点線がちょうど隠れるように貼ります。最後に外周を切ります。
guide-booklet: ルールブック
guide-booklet-steps: 用紙の順番を保ち、表紙を外側にして二つ折りにし、折り目をホチキスで留めます。
guide-rules: 画面用ルール
guide-rules-steps: 同じルールを読む順に並べたものです。印刷は不要です。
guide-box: 箱
guide-box-steps: 厚紙を使います。実線を切り、破線を折ります。斜線ののりしろを、同じ番号の面の裏に貼ります。
