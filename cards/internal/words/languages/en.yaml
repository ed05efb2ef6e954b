# In the margin of each card sheet: $n is this sheet's number and $total the last one's.
sheet: Sheet $n of $total
# In the margin of each card sheet: the print dialog's setting for 100% scale.
actual-size: Print at actual size
# In the margin of each card sheet: the print dialog's two-sided setting for the long edge.
flip-long-edge: Flip on long edge
# In the margin of each card sheet: the print dialog's two-sided setting for the short edge.
flip-short-edge: Flip on short edge
# In the margin of each card sheet: the print dialog's setting for one side of the paper.
single-sided: Print single-sided
# In the margin of a card sheet that is folded in half, with the print outside, before it is cut.
fold-line: Fold on the dashed line
# In the margin of a sheet of hexagons or triangles, and in the guide: how to cut them out.
cut-tiles: Cut each straight line from end to end, the slanted ones last.
# On each sheet of a board that spans several: how to join it to those before it.
poster-join: Cut on the solid lines at the left and top, and glue over the dotted lines
# In the margin of each card sheet, beside a ruler of this length.
ruler: 50 mm
# In the margin of card sheets and in the credits. Keep the names and the licence as they are.
icon-credit: "Icons: Lorc, Delapouite and contributors, game-icons.net, CC BY 3.0"
# Between the names in a list, on cards and in the rules, with any space that follows it.
list-separator: ", "
# Before the last name of a {{list}} in the rules, with any spaces around it.
list-and: " and "
# The heading of the table of contents in the rules.
contents: Contents
# The heading of the credits at the end of the rules.
credits: Credits
# In the credits of the rules: $fonts is a list of font names.
font-credit: "Fonts: $fonts, under the SIL Open Font License 1.1"
# The last line of the credits in the rules.
made-with: Made with pnpress
# On a virtual table: the button that gathers a set's cards and shuffles them.
shuffle: Shuffle
# The heading of the set-up table's column for the number of players.
players: Players
# On the cover of the rules: $n is a number or a range, such as 2–6.
fact-players: [$n player, $n players]
# On the cover of the rules: $n is the players' age, such as 6–10.
fact-age: Age $n
# On the cover of the rules, for an age with no upper limit: $n is the lowest, such as 10.
fact-age-from: Age $n+
# On the cover of the rules: $n is the playing time, such as 30 or 20–40.
fact-minutes: [$n minute, $n minutes]
# In the list of components: $names is a list of cards, and there are $n copies of each.
copies-each: $names ($n of each)
# In the list of components, for a set too long to list: it has $n different cards.
designs: $n different
# The title of a call-out in the rules that gives advice.
tip: Tip
# The title of a call-out in the rules that gives an example.
example: Example
# The title of a call-out in the rules that gives a remark.
note: Note
# In the set-up table, at the start of the row of cards that every game uses.
setup-always: Always
# In the set-up table: $n is what each player gets, such as "3" or "2 weapons".
setup-each: $n each
# In the set-up table: $n copies of the card called $name.
setup-copies: $n × $name
# In the set-up table: $n cards from the group called $name.
setup-some: $n $name
# In the set-up table, after named cards: $n further cards, freely chosen.
setup-more: any $n more
# The heading of the set-up table's column for the number of cards dealt to each player.
setup-dealt: Cards each
# The heading of the set-up table's column for the number of cards left in the middle.
setup-center: In the centre
# In the set-up table: $cards is a cell's text and $note the designer's remark on it.
setup-note: $cards ($note)
# The title of the guide to printing that comes with a pack.
guide-title: What to print, and how
# In the guide: the heading above the folders, one for each paper and ink.
guide-choose: Choose one folder
# In the guide, under that heading.
guide-folders: Each is the same game. Pick the size of your paper, in colour or with less ink.
# In the guide: names a folder of files in full colour.
guide-color: Colour
# In the guide: names a folder of files that use little ink.
guide-low-ink: Low ink
# In the guide: the heading above the list of files.
guide-print: Print and put together
# In the guide, under that heading. Use the words of your print dialog.
guide-scale: In the print dialog, choose “Actual size” or 100%, never “Fit to page”. Try one sheet first.
# In the guide: the heading above the numbers of sheets of paper.
guide-sheets: Sheets
# In the guide: the print dialog's setting for both sides of the paper.
guide-both-sides: Print double-sided
# In the guide: for a printer that prints one side only.
guide-by-hand: To print both sides by hand, print the fronts first, then put the sheets back in the tray for the backs.
# In the guide: what to do with sheets of cards.
guide-cut: Use thick paper. Cut from the front, along the marks.
# In the guide: what to do with sheets that have fronts and backs side by side.
guide-fold: Fold on the dashed line, with the print outside. Glue the halves together, let them dry, then cut along the marks.
# In the guide: what to do with backs that are cut out apart from their fronts.
guide-sleeves: Cut out the fronts and the backs, and slip each pair into one sleeve.
# In the guide: what to do with figures that stand upright.
guide-standee: Cut out each figure as one strip and fold the dashed lines. Glue its two sides back to back, with the bases spread.
# In the guide: what to do with a board that is printed on several sheets.
guide-poster: Start with sheet A1. Cut each further sheet along its solid lines at the left and top, and glue it so that it just hides its neighbours’ dotted lines. Cut round the whole board last.
# In the guide and the overview: names the rules that are folded into a booklet.
guide-booklet: Rules booklet
# In the guide: how to make that booklet.
guide-booklet-steps: Keep the sheets in order. Fold them in half with the cover outside, and staple on the fold.
# In the guide: names the rules in reading order.
guide-rules: Rules for a screen
# In the guide: what those are for.
guide-rules-steps: The same rules in reading order. There is no need to print them.
# In the guide: names the box for the cards.
guide-box: Box
# In the guide: how to make that box.
guide-box-steps: Use card stock. Cut the solid lines and fold the dashed ones. Glue each hatched tab behind the side with its number.
