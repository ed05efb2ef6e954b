# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: 용지 $n/$total
actual-size: 실제 크기로 인쇄
flip-long-edge: 긴 쪽으로 넘기기
flip-short-edge: 짧은 쪽으로 넘기기
single-sided: 단면 인쇄
fold-line: 점선을 따라 접기
cut-tiles: 직선을 끝에서 끝까지 자르고, 사선은 마지막에 자르세요.
poster-join: 왼쪽과 위쪽 실선을 따라 자르고 점선 위에 겹쳐 붙이기
ruler: 50 mm
icon-credit: "아이콘: Lorc, Delapouite 외, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: ", "
contents: 차례
credits: 만든 사람들
font-credit: "글꼴: $fonts (SIL Open Font License 1.1)"
made-with: pnpress로 제작
shuffle: 섞기
players: 인원
fact-players: $n명
fact-age: 연령 $n
fact-age-from: 연령 $n+
fact-minutes: $n분
copies-each: $names (각 $n장)
designs: 총 $n종
tip: 도움말
example: 예시
note: 참고
setup-always: 항상 사용
setup-each: 1인당 $n
setup-copies: $name × $n
setup-some: $name $n장
setup-more: 그 외 아무 카드 $n장
setup-dealt: 1인당 장수
setup-center: 가운데 놓는 장수
setup-note: $cards ($note)
guide-title: 인쇄와 조립 안내
guide-choose: 폴더 하나 고르기
guide-folders: 모두 같은 게임입니다. 용지 크기에 맞춰 컬러판이나 잉크 절약판을 고르세요.
guide-color: 컬러
guide-low-ink: 잉크 절약
guide-print: 인쇄하고 조립하기
guide-scale: 인쇄 창에서 “실제 크기” 또는 100%를 고르고, “페이지에 맞춤”은 쓰지 마세요. 먼저 한 장을 시험해 보세요.
guide-sheets: 장수
guide-both-sides: 양면 인쇄
guide-by-hand: 수동으로 양면 인쇄하려면 앞면을 먼저 인쇄한 뒤, 용지를 다시 넣고 뒷면을 인쇄하세요.
guide-cut: 두꺼운 종이를 쓰세요. 앞면에서 재단 표시를 따라 자릅니다.
guide-fold: 인쇄면이 밖으로 오게 점선을 따라 접습니다. 맞붙여 말린 뒤 표시를 따라 자릅니다.
guide-sleeves: 앞면과 뒷면을 오려 한 쌍씩 슬리브에 넣습니다.
guide-standee: 말을 띠 모양 그대로 오리고 점선을 접습니다. 양면을 맞붙이고 받침을 벌립니다.
guide-poster: A1 장부터 시작하세요. 나머지는 왼쪽과 위쪽 실선을 따라 자르고, 옆 장의 점선이 딱 가려지게 붙입니다. 마지막에 둘레를 자릅니다.
guide-booklet: 규칙서
guide-booklet-steps: 용지 순서를 유지하세요. 표지가 밖으로 오게 반으로 접고, 접힌 곳을 스테이플러로 찍습니다.
guide-rules: 화면용 규칙
guide-rules-steps: 같은 규칙을 읽는 순서로 담았습니다. 인쇄하지 않아도 됩니다.
guide-box: 상자
guide-box-steps: 두꺼운 판지를 쓰세요. 실선은 자르고 점선은 접습니다. 빗금 친 날개를 같은 번호의 면 뒤에 붙입니다.
