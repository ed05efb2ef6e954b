package lexicon

import (
	"encoding/json"
	"strings"
	"sync"
)

// A window is the characters from and to some distance from a place, with a score for each spelling.
type window struct {
	from, to int
	scores   map[string]int
}

// thaiModel is BudouX's. A word starts where the windows' scores sum to over half of all scores.
var thaiModel = sync.OnceValues(func() (windows []window, total int) {
	script := read("th")
	var groups map[string]map[string]int
	if err := json.NewDecoder(strings.NewReader(script[strings.IndexByte(script, '{'):])).Decode(&groups); err != nil {
		panic(err) // the file is pinned
	}
	for name, reach := range map[string][2]int{
		"UW1": {-3, -2}, "UW2": {-2, -1}, "UW3": {-1, 0}, "UW4": {0, 1}, "UW5": {1, 2}, "UW6": {2, 3},
		"BW1": {-2, 0}, "BW2": {-1, 1}, "BW3": {0, 2},
		"TW1": {-3, 0}, "TW2": {-2, 1}, "TW3": {-1, 2}, "TW4": {0, 3},
	} {
		windows = append(windows, window{reach[0], reach[1], groups[name]})
		for _, score := range groups[name] {
			total += score
		}
	}
	return windows, total
})

// StartsThaiWord reports whether a word seems to start at text[i].
func StartsThaiWord(text []rune, i int) bool {
	windows, total := thaiModel()
	sum := 0
	for _, w := range windows {
		if i+w.from >= 0 && i+w.to <= len(text) {
			sum += w.scores[string(text[i+w.from:i+w.to])]
		}
	}
	return 2*sum > total
}
