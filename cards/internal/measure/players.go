package measure

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

// MostPlayers bounds the work of checking a set-up, which is done once for each number of players.
const MostPlayers = 200

var (
	rangeForm = lazy.Regexp(`^(\d{1,6})(?: ?(?:-|to) ?(\d{1,6}))?$`)
	dashes    = strings.NewReplacer("–", "-", "—", "-", "−", "-", "~", "-", "～", "-")
)

// Tidy returns a range or a sum in lower case, with plain dashes and single spaces.
func Tidy(text string) string {
	return strings.Join(strings.Fields(dashes.Replace(strings.ToLower(text))), " ")
}

// Players reads "4", "4-9" or "2, 4-6" as ascending numbers of players.
func Players(text string) ([]int, bool) {
	var counts []int
	for span := range strings.SplitSeq(text, ",") {
		parts := rangeForm().FindStringSubmatch(Tidy(span))
		if parts == nil {
			return nil, false
		}
		first, _ := Count(parts[1])
		last, _ := Count(cmp.Or(parts[2], parts[1]))
		if first < 1 || last < first || last > MostPlayers {
			return nil, false
		}
		for count := first; count <= last; count++ {
			counts = append(counts, count)
		}
	}
	slices.Sort(counts)
	return slices.Compact(counts), true
}
