package export

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards"
)

// A batcher names the fronts and the backs of each card of a set, as a service's batch upload wants them.
// No other set has its prefix, and no other card the same stem.
type batcher func(s set, prefix string, stems map[card]string) (fronts, backs [][]string)

// counted gives each card a front with the count in its name, and a back of the same name.
func counted(s set, _ string, stems map[card]string) (fronts, backs [][]string) {
	for _, c := range s.cards {
		fronts = append(fronts, []string{fmt.Sprintf("%s[face,%d].png", stems[c], c.Copies())})
		backs = append(backs, []string{stems[c] + "[back].png"})
	}
	return fronts, backs
}

// numbered gives each copy its own two files, for a service that fills a deck in the order of its pictures.
func numbered(s set, prefix string, _ map[card]string) (fronts, backs [][]string) {
	digits, n := max(3, len(strconv.Itoa(s.pieces()))), 0
	for _, c := range s.cards {
		var front, back []string
		for range c.Copies() {
			n++
			front = append(front, fmt.Sprintf("%s-front-%0*d.png", prefix, digits, n))
			back = append(back, fmt.Sprintf("%s-back-%0*d.png", prefix, digits, n))
		}
		fronts, backs = append(fronts, front), append(backs, back)
	}
	return fronts, backs
}

// planBatch adds the pictures under a batcher's names, and the list, with a row for each pair.
func planBatch(p *Plan, all, chosen []set, name batcher, paint painter) {
	stems, _ := nameFaces(all, true)
	for c, front := range stems {
		stems[c] = strings.TrimSuffix(front, "-front.png")
	}
	prefixes, names := map[*cards.Set]string{}, namer{}
	for _, s := range all {
		prefixes[s.Set] = strings.TrimSuffix(names.picture(part(s.ID()), "front"), "-front.png")
	}
	rows := [][]string{listHeader}
	for _, s := range chosen {
		fronts, backs := name(s, prefixes[s.Set], stems)
		for i, c := range s.cards {
			for n := range fronts[i] {
				front, back := paint(s, c.front, false), paint(s, c.back, true)
				front.Name, back.Name = fronts[i][n], backs[i][n]
				p.Files = append(p.Files, front, back)
				rows = append(rows, []string{cell(c.Ref()), cell(c.name), strconv.Itoa(c.Copies() / len(fronts[i])), front.Name, back.Name})
			}
		}
	}
	p.addList(rows)
}
