package setup

import (
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// An amount is so many for each player, and so many besides.
type amount struct {
	pos         source.Pos
	each, extra int
	// perPlayer is set if it was written as "3 each", which the table then repeats.
	perPlayer bool
}

func (a *amount) of(players int) int {
	if a == nil {
		return 0
	}
	return a.each*players + a.extra
}

var amountForm = lazy.Regexp(`^(?:(\d{1,6})|(?:players|(\d{1,6}) ?each)(?: ?([-+]) ?(\d{1,6}))?)$`)

// parseAmount reads "3", "3 each", "players", "players - 1" or "2 each + 1".
func parseAmount(text string) (*amount, bool) {
	parts := amountForm().FindStringSubmatch(measure.Tidy(text))
	switch {
	case parts == nil:
		return nil, false
	case parts[1] != "":
		return &amount{extra: digits(parts[1], 0)}, true
	}
	return &amount{
		each:      digits(parts[2], 1),
		extra:     digits(parts[3]+parts[4], 0),
		perPlayer: parts[2] != "" && parts[3] == "",
	}, true
}

func digits(text string, absent int) int {
	if number, err := strconv.Atoi(text); err == nil {
		return number
	}
	return absent
}

// spellCounts writes ascending numbers with runs closed up, as in "2, 4–6".
func spellCounts(counts []int, dash, separator string) string {
	var spans []string
	for i := 0; i < len(counts); i++ {
		first := counts[i]
		for i+1 < len(counts) && counts[i+1] == counts[i]+1 {
			i++
		}
		spans = append(spans, spellRange(first, counts[i], dash))
	}
	return strings.Join(spans, separator)
}

// forPlayers spells numbers of players for a message.
func forPlayers(counts ...int) string {
	if len(counts) == 1 && counts[0] == 1 {
		return "1 player"
	}
	return spellCounts(counts, "-", ", ") + " players"
}

func spellRange(fewest, most int, dash string) string {
	if fewest == most {
		return strconv.Itoa(most)
	}
	return strconv.Itoa(fewest) + dash + strconv.Itoa(most)
}
