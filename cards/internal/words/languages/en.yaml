sheet: Sheet $n of $total
actual-size: Print at actual size
flip-long-edge: Flip on long edge
flip-short-edge: Flip on short edge
ruler: 50 mm
icon-credit: "Icons: Lorc, Delapouite and contributors, game-icons.net, CC BY 3.0"
list-separator: ", "
contents: Contents
credits: Credits
font-credit: "Fonts: $fonts, under the SIL Open Font License 1.1"
made-with: Made with pnpress
players: Players
fact-players: $n players
fact-age: Age $n
fact-minutes: $n minutes
copies-each: $names ($n of each)
designs: $n different
tip: Tip
example: Example
note: Note
setup-always: Always
setup-each: $n each
setup-copies: $n × $name
setup-some: $n $name
setup-more: any $n more
setup-dealt: Cards each
setup-center: In the centre
setup-note: $cards ($note)
