# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: 용지 $n/$total
actual-size: 실제 크기로 인쇄
flip-long-edge: 긴 쪽으로 넘기기
flip-short-edge: 짧은 쪽으로 넘기기
single-sided: 단면 인쇄
fold-line: 점선을 따라 접기
ruler: 50 mm
icon-credit: "아이콘: Lorc, Delapouite 외, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: ", "
contents: 차례
credits: 만든 사람들
font-credit: "글꼴: $fonts (SIL Open Font License 1.1)"
made-with: pnpress로 제작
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
